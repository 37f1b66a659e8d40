import {execFile} from 'node:child_process'
import {promisify} from 'node:util'

export interface SystemFont {
  file: string
  family?: string
}

/** Fonts of wide coverage on the systems that have no fontconfig. */
const STOCK: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['/System/Library/Fonts/Supplemental/Arial Unicode.ttf'],
  win32: ['segoeui.ttf', 'seguisym.ttf', 'msyh.ttc', 'malgun.ttf', 'Nirmala.ttf', 'LeelawUI.ttf'].map(
    (name) => `${process.env.SystemRoot}\\Fonts\\${name}`
  )
}
const MAX_REMEMBERED = 1000
const matches = new Map<string, Promise<SystemFont[]>>()

/** The installed fonts that may have a character, best first. */
export async function systemFonts(character: string, text: string, language: string): Promise<SystemFont[]> {
  const isCjk = /[\p{scx=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{scx=Hangul}\uff00-\uffef]/u.test(character)
  const pattern = `sans:${isCjk ? `lang=${region(text, language)}` : `charset=${character.codePointAt(0)?.toString(16)}`}`
  if (matches.size >= MAX_REMEMBERED) matches.clear()
  const match = matches.get(pattern) ?? ask(pattern)
  matches.set(pattern, match)
  return [...(await match), ...(STOCK[process.platform] ?? []).map((file) => ({file}))]
}

/** Chinese, Japanese and Korean share characters, but draw them differently. */
function region(text: string, language: string): string {
  if (/\p{sc=Hangul}/u.test(text)) return 'ko'
  return language === 'ja' || /[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(text) ? 'ja' : 'zh-cn'
}

async function ask(pattern: string): Promise<SystemFont[]> {
  try {
    const {stdout} = await promisify(execFile)('fc-match', ['-f', '%{file}\n%{family[0]}', pattern], {timeout: 10_000})
    const [file, family] = stdout.split('\n')
    return file ? [{file, family}] : []
  } catch {
    return []
  }
}
