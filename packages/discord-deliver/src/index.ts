export type {CanUseTool, Conversation, Receipt} from 'chat-deliver'
export {alertReactions} from './alert-reactions.js'
export {
  type AskOptions,
  askInChat,
  createConversation,
  type DeliverOptions,
  DeliveryError,
  deliver,
  type FeedbackOptions,
  withFeedback
} from './deliver.js'
export {handleAnswer} from './handle-answer.js'
export type {OutgoingMessage} from './message.js'
export type {Target} from './route.js'
