// The page's build leaves functions of the engine out of the first load, and puts them here.
// Code that may call one of them imports this file. See scripts/later-functions.ts.
export {};
