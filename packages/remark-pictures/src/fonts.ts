import {readFile} from 'node:fs/promises'
import {Renderer} from '@takumi-rs/core'
import {systemFonts} from './system-fonts.js'

/** The path of a font file, or its bytes. */
export type Font = string | Uint8Array

const BUNDLED = {
  Text: 'InterVariable.woff2',
  Emoji: 'twemoji.woff2',
  Code: 'jetbrains-mono-latin-wght-normal.woff2'
}
/** No font has a glyph for a noncharacter, so it draws as the box that stands for a missing one. */
const NONCHARACTER = '\u{10ffff}'
const NEEDS_NO_CHECK = /[\t\n\r -~\p{Default_Ignorable_Code_Point}]/u
const MAX_SYSTEM_FONTS = 4

export const renderer = new Renderer({cacheMaxBytes: 0})
const families = new Map<Font, Promise<string[]>>()
/** The characters that the bundled fonts were seen to draw. */
const bundled = new Set<string>()
let missingBox: Promise<string | undefined> | undefined

/** The font families that draw all of `text`, in order. Rejects if a character is in none. */
export async function familiesFor(text: string, own: Font[], language: string): Promise<string[]> {
  // The build copies the fonts there, and this path holds from both src/ and dist/.
  await Promise.all(
    Object.entries(BUNDLED).map(([name, file]) => register(new URL(`../dist/assets/${file}`, import.meta.url), name))
  )
  const stack = ['Text', 'Emoji', ...(await Promise.all(own.map((font) => register(font)))).flat()]
  const characters = [...new Set(text)].filter(
    (character) => !NEEDS_NO_CHECK.test(character) && !bundled.has(character)
  )
  let missing = await missingFrom(stack, characters)
  if (own.length === 0 && missing.length === 0) for (const character of characters) bundled.add(character)

  for (let round = 0; missing[0] && round < MAX_SYSTEM_FONTS; round++) {
    const first = missing[0]
    for (const {file, family} of await systemFonts(first, text, language)) {
      const names = await register(file).catch((): string[] => [])
      // A collection holds a family for each region's forms of the same characters.
      const added = family && names.includes(family) ? [family] : names.slice(0, 1)
      const left = await missingFrom([...stack, ...added], missing)
      if (left.includes(first)) continue
      stack.push(...added)
      missing = left
      break
    }
    if (missing[0] === first) break
  }
  if (!missing[0]) return stack
  const code = missing[0].codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')
  throw new Error(`no font has U+${code}; install one that does, or give it in \`fonts\``)
}

function register(font: Font | URL, name?: string): Promise<string[]> {
  const key = font instanceof URL ? font.href : font
  let names = families.get(key)
  if (!names) {
    names = (async () => {
      const data = font instanceof Uint8Array ? font : await readFile(font)
      return (await renderer.registerFont({data, name})).map((family) => family.name)
    })()
    families.set(key, names)
    names.catch(() => families.delete(key))
  }
  return names
}

/** The renderer does not report a missing glyph, but its outlines show one. */
async function missingFrom(fontFamilies: string[], characters: string[]): Promise<string[]> {
  if (characters.length === 0) return []
  const outlines = (some: string[]) =>
    renderer.renderSvg(
      {type: 'container', style: {display: 'flex'}, children: some.map((text) => ({type: 'text', text}))},
      {fontFamilies}
    )
  missingBox ??= outlines([NONCHARACTER]).then((svg) => / d="[^"]+"/.exec(svg)?.[0])
  const box = await missingBox
  if (!box) throw new Error('the renderer does not show which glyphs are missing')
  const lacks = async (some: string[]) => (await outlines(some)).includes(box)
  if (!(await lacks(characters))) return []
  const each = await Promise.all(characters.map((character) => lacks([character])))
  return characters.filter((_, index) => each[index])
}
