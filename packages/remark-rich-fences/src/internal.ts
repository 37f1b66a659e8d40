// What a reader of a stream must know before a block is whole. It is not public: it may change in any release.
export {mayBeDrawn} from './fences.js'
export {CLOSER, isBullet, isMarked, roleOf} from './markers.js'
export {readMark} from './runs.js'
export {MAX_CARDS, TIMEOUT_MS} from './workflow.js'
