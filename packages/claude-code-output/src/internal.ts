// What this family's packages share with each other. It is not public: it may change in any release.
export {sourceOf} from './events/event.js'
export {chunksOf, collect} from './input.js'
export {isOverLimit} from './options.js'
export {draftOf} from './text/draft.js'
export {mayHideText} from './text/plan.js'
export {reveal, revealInProse} from './text/reveal.js'
export {abridge} from './to-turn.js'
