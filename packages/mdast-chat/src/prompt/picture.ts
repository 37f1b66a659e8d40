const PICTURE = '(?:screen ?(?:shot|grab|cap)|picture|photo|pic|image|chart|graph|plot|diagram)s?'

/** Ways to ask to see a picture. To have one described, or a fault in it fixed, is not to ask for it. */
export const PICTURE_WISHES = [
  {
    name: 'a request for a picture',
    sign: new RegExp(
      String.raw`\b(?:show|send|give|get|let) (?:me|us)\b(?: [\w'’-]+){0,4} ${PICTURE}\b(?! (?:code|files?|sizes?|names?))`,
      'i'
    ),
    example: 'Send me a quick screenshot of the login page',
    lookAlike: 'Show me the image sizes'
  },
  {
    name: 'a wish to see a picture',
    sign: new RegExp(
      String.raw`\b(?:(?:can|could|may) (?:I|we) see|to see|show|send|attach|display) (?:an?|the|that|this|my)(?: [\w'’-]+){0,2} ${PICTURE}\b(?! (?:code|files?|sizes?|names?))`,
      'i'
    ),
    example: 'Can I see the new chart?',
    lookAlike: 'What do you see in the picture?'
  },
  {
    name: 'a picture to take',
    sign: /\b(?:take|grab|capture) (?:an?|another)(?: \w+){0,2} (?:screen ?shot|photo|picture)\b|^(?:please )?screenshot\b/i,
    example: 'Take a screenshot of the home page',
    lookAlike: 'The screenshot test fails'
  },
  {
    name: 'a picture that is named by its file',
    sign: /\b(?:show|send|display)(?: \w+){0,2} \S{1,200}\.(?:png|jpe?g|gif|webp)\b/i,
    example: 'show me out/logo.png',
    lookAlike: 'Describe out/logo.png'
  },
  {
    name: 'how a thing looks',
    sign: /\b(?:show me|let me see) (?:what|how)(?! to )(?: [\w'’-]+){1,5} looks?\b/i,
    example: 'Show me what the page looks like now',
    lookAlike: 'Show me how to look up a word'
  }
]

const REFUSED = /\b(?:don['’]t|do not|never|no need to) (?:\w+ )?(?:show|send|attach|display|take)\b/i

export function asksForPicture(prompt: string): boolean {
  return !REFUSED.test(prompt) && PICTURE_WISHES.some(({sign}) => sign.test(prompt))
}
