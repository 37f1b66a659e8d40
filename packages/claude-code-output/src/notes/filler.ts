import {LEAD, sentence, type Wording} from './announcements.js'
import {plainly} from './signs.js'

const GRASP =
  '(?:an?|the) (?:\\w+ )?(?:clear|full|good|complete|comprehensive|whole|better) (?:picture|understanding)'

/** Sentences that say nothing wherever they stand, even at the start of the answer. */
export const FILLER: Wording[] = [
  {
    name: 'praise',
    pattern: sentence(
      '(?:great|good|perfect|excellent)!|(?:(?:this is|that\'s) an? )?(?:good|great|excellent|fair|valid) (?:(?:\\w+ ){0,2}(?:question|concern)|point|catch|idea|thinking|call|context)'
    ),
    example: 'Perfect!',
    lookAlike: 'Perfect for a picnic.'
  },
  {
    name: 'ready',
    pattern: sentence(
      `${LEAD}I (?:now |already )?(?:have|can see|see) (?:${GRASP}(?: of(?: [a-z\\0-]+){1,8})?|(?:everything|what|all the (?:context|information)) I need|enough (?:context|information))(?: now)?`
    ),
    example: 'Now I have the full picture.',
    lookAlike: 'I have the wrong password.'
  },
  {
    name: 'insight',
    pattern: sentence(
      `${LEAD}(?:I (?:can )?(?:now )?(?:see|understand|found) the (?:issue|problem|bug)(?: clearly)?|the (?:issue|problem) is (?:now )?clear|(?<=now )I (?:understand|can see|can explain) the (?:\\w+ (?:and the )?)?(?:code|codebase|flow|implementation|structure|pattern|difference|situation))(?: now| clearly)?`
    ),
    example: 'I see the issue.',
    lookAlike: 'I see the issue in the lease.'
  },
  {
    name: 'about to answer',
    pattern: sentence(
      `${LEAD}let me (?:now )?(?:(?:provide|give you|present|share|create|write up) (?:my|a|the) (?:\\w+ )?(?:summary|assessment|analysis|review|findings)|summari[sz]e)(?: (?:of )?(?:what (?:was|I) \\w+|(?:my|the) (?:\\w+ )?(?:findings|changes|assessment)))?`
    ),
    example: 'Let me provide my assessment.',
    lookAlike: 'Let me give you the short version: no.'
  },
  {
    name: 'praise, in another language',
    pattern: sentence('¡?(?:perfe[ck]to?|perfeito|parfait|отлично|完美|太好了) ?[!！]|buena pregunta|bonne question|gute frage'),
    example: '¡Perfecto!',
    lookAlike: 'Perfecto para ti.'
  }
]

/** A nod before the work starts. In the last message, it may be the answer. */
const NOD = sentence(
  `ok(?:ay)?|ha|sure(?: thing)?|right|great|good|perfect|excellent|interesting|(?:this is|that's) (?:helpful|useful)|hmm|ah|wait|got it|good (?:idea|call) [-–—] \\w+(?: in)? \\w+|fair enough|found it|of course|certainly|alright|will do|on it|(?:now )?I (?:see|understand)(?: now)?|(?:that )?makes sense|you're (?:absolutely )?(?:right|correct)|(?:one|just a) (?:moment|sec(?:ond)?)|h(?:ang|old) on|vale|claro|d'accord|alles klar|хорошо|好的|(?:承知し|わかり|分かり)ました`
)

export const isFiller = (text: string): boolean => FILLER.some(({pattern}) => pattern.test(plainly(text)))
export const isNod = (text: string): boolean => NOD.test(plainly(text))
