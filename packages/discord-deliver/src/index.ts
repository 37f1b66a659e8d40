export {type DeliverOptions, deliver} from './deliver.js'
export {DeliveryError, type Receipt} from './delivery-error.js'
export type {Target} from './destination.js'
export type {OutgoingMessage} from './message.js'
