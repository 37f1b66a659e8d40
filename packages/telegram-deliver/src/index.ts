export type {CanUseTool, Receipt} from 'chat-deliver'
export {
  type AskOptions,
  askInChat,
  type DeliverOptions,
  DeliveryError,
  deliver,
  type FeedbackOptions,
  handleAnswer,
  withFeedback
} from './deliver.js'
export type {Target} from './destination.js'
export type {OutgoingMessage} from './message.js'
