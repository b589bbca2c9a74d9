// Stands for node:child_process in the command. Commander loads it only to run subcommands that are other programs.
module.exports = {};
