export {maskSecrets, type Options} from './mask.js'
export {createMask, type Mask, type Secrets} from './secrets.js'
