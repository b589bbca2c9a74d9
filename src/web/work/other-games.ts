// The page's build leaves the rules of every game but the default out of the first load, and puts them here.
export {};
