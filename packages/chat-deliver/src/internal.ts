// What this family's packages share with each other. It is not public: it may change in any release.
export type {Display, Fallback, Persist, Status} from './adapter.js'
export {clip} from './card.js'
export {atMost, persist} from './failure.js'
export {statusMessage} from './feedback/status-view.js'
export {fileAsLines} from './file-as-lines.js'
export {pace} from './pace.js'
export {loadPeer} from './peer.js'
