import type {MessageEntity} from '@grammyjs/types'

/** Text and its entities, which are in order of offset, the outer before the inner. */
export interface Styled {
  text: string
  entities: MessageEntity[]
}

/** An entity without its place. */
export type Style = MessageEntity extends infer Entity
  ? Entity extends MessageEntity
    ? Omit<Entity, 'offset' | 'length'>
    : never
  : never

export function concat(parts: (Styled | string)[]): Styled {
  const result: Styled = {text: '', entities: []}
  for (const part of parts) {
    if (typeof part !== 'string')
      for (const entity of part.entities)
        result.entities.push(Object.assign({}, entity, {offset: entity.offset + result.text.length}))
    result.text += typeof part === 'string' ? part : part.text
  }
  return result
}

export function wrap(style: Style, {text, entities}: Styled): Styled {
  return {
    text,
    entities: /\S/.test(text) ? [Object.assign({}, style, {offset: 0, length: text.length}), ...entities] : entities
  }
}
