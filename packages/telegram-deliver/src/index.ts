export type {CanUseTool, Conversation, Receipt} from 'chat-deliver'
export {
  type AskOptions,
  askInChat,
  createConversation,
  type DeliverOptions,
  DeliveryError,
  deliver,
  type FeedbackOptions,
  handleAnswer,
  withFeedback
} from './deliver.js'
export type {Target} from './destination.js'
export type {OutgoingMessage} from './message.js'
