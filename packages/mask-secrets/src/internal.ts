// What this family's packages share with each other. It is not public: it may change in any release.
export {linesOf, replaceEach, TextBuilder} from './long-text.js'
export {MASK} from './rule.js'
