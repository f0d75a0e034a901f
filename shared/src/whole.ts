// Every name of the contract, for a reader that lists them. Taking index.ts as a namespace instead would make the bundler
// load all of its schemas wherever one is used.
export * from './index'
export * from './routes'
