// Every chat that the shared behaviours run on. A driver's `connect()` starts its mock and a real client, and gives:
//
//   mock         with `fault`, `failNext`, `requests` and `requestsTo`
//   postRoute    the route that posts a message
//   target       where a reply goes, and `addTarget()` for another place
//   owner, stranger   two users' ids
//   posted(target?)   what the owner sees from the bot there, oldest first, without private notices:
//                     {id, text, code: [text], files: [{name, text}], buttons: [label], notifies, pings}
//   press(message, label, {user, text})   use a button, with a form or reply if there is text; resolves, once the
//                     host's `handleAnswer` has, to what that user alone was told, if anything
//   pressUnknown()    the same for a button of ours that this process did not make
//   pressForeign()    what `handleAnswer` resolves to for a button of the host's own
//
// `notifies` is absent where the chat has no silent messages. `copies` is how many of a message can be stored by one
// call when every response is lost.
import {discord} from './discord.ts'
import {slack} from './slack.ts'
import {telegram} from './telegram.ts'

export const chats = [discord, slack, telegram]
