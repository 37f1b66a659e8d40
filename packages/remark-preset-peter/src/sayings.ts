import {type Saying, translator} from 'chat-sentences'
import type {Root, Text} from 'mdast'
import {sayFor} from 'mdast-chat'
import {visit} from 'unist-util-visit'
import type {VFile} from 'vfile'

declare module 'mdast' {
  interface TextData {
    saying?: Saying
  }
}

/** A builder's own words. They are in English until the tree is rendered with a locale. */
export function own(key: Saying['key'], values?: Saying['values']): Text {
  return {type: 'text', value: translator()(key, values), data: {saying: {key, values}}}
}

export function remarkSayings() {
  return (tree: Root, file: VFile): undefined => {
    if (!file.data.locale) return
    const say = sayFor(file)
    visit(tree, 'text', (node) => {
      if (node.data?.saying) node.value = say(node.data.saying.key, node.data.saying.values)
    })
  }
}
