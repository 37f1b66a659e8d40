import {tables, translator} from 'chat-sentences'
import {expect, test} from 'vitest'

const slots = (sentence) => [...new Set((sentence.other ?? sentence).match(/(?<=\{)\w+/g))].sort()

test.each(Object.keys(tables))('%s has each sentence, with the slots of the English one', (language) => {
  const shape = (table) => Object.entries(table).map(([key, sentence]) => [key, slots(sentence)])
  expect(shape(tables[language]).sort()).toEqual(shape(tables.en).sort())
})

test('plural forms and separators follow the language', () => {
  const views = {one: '{count} просмотр', few: '{count} просмотра', other: '{count} просмотров'}
  const say = translator({language: 'ru', views})
  expect([21, 3, 5].map((count) => say('views', {count}))).toEqual(['21 просмотр', '3 просмотра', '5 просмотров'])
  expect(translator()('views', {count: 1200})).toBe('1,200 views')
  expect(translator('de_DE')('views', {count: 1200})).toMatch(/^1\.200 /)
})

test('a value is never read as a slot, and an object keeps its place', () => {
  const file = {type: 'inlineCode'}
  expect(translator().parts('linesInFile', {total: '{file} $&', file})).toEqual(['{file} $& lines in ', file, ''])
})

test.each([[{views: 3}], [{views: {one: 'a'}}], [{views: null}], [''], [{language: 'English'}]])(
  '%j is refused',
  (locale) => {
    expect(() => translator(locale)).toThrow(/locale/)
  }
)
