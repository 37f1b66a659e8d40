import type {Code, Root} from 'mdast'
import {registerFallbacks, sayFor, targetOf} from 'mdast-chat'
import {drawsPictures, mapBlocks, wishesOf} from 'mdast-chat/internal'
import type {Processor} from 'unified'
import type {VFile} from 'vfile'
import {createCanvas} from './canvas.js'
import {drawFence, isClosed, keepForPicture, kindOf} from './fences.js'
import {ANY_MARKER} from './markers.js'
import type {Options} from './options.js'
import {drawMarkedLines} from './prose.js'
import {drawRule} from './rule.js'
import {drawCard, MAX_CARDS, readRun, type WorkflowRun} from './workflow.js'

export {richFenceInstructions} from './instructions.js'
export type {Options} from './options.js'

/** Draw chart, diagram and diff fences as text, and make labels and call-outs stand out. */
export default function remarkRichFences(this: Processor, {width, color = true, workflow, rule}: Options = {}) {
  if (width !== undefined && (!Number.isInteger(width) || width < 1)) {
    throw new RangeError(`remark-rich-fences: \`width\` must be a whole number of columns, not ${width}`)
  }
  registerFallbacks(this)

  return (tree: Root, file: VFile): Promise<undefined> | undefined => {
    const source = String(file)
    const {type} = file.data
    const target = targetOf(this)
    const {colors = false} = target
    const canvas = createCanvas(width ?? target.width, color, sayFor(file))
    const runs = new Map<Code, WorkflowRun>()

    if (!source || ANY_MARKER.test(source)) {
      drawMarkedLines(tree, {
        colors,
        // In an error or an alert, ⚠️ opens the message itself.
        callOuts: type !== 'error' && type !== 'proactive',
        rule: rule ? (speaker) => drawRule(speaker, rule === true ? {} : rule, canvas) : undefined
      })
    }

    tree.children = mapBlocks(tree.children, (node) => {
      if (node.type !== 'code') return
      const kind = kindOf(node)
      const run = kind === 'workflow' && runs.size < MAX_CARDS && isClosed(node, file) && readRun(node)
      if (run) runs.set(node, run)
      // Line numbers would spoil a patch that is meant to be copied.
      if (kind === 'diff' && wishesOf(file).patch) return
      return drawFence(node, file, canvas, colors) ?? (drawsPictures(this) ? keepForPicture(node, file) : undefined)
    })
    if (!workflow || runs.size === 0) return

    const cards = [...runs].map(async ([node, run]) => {
      const card = await drawCard(run, workflow, canvas).catch((cause): undefined => {
        // The host's error may hold a secret, so it is the cause and not part of the text.
        file.message(`No card for ${run.id}: the resolver failed or timed out`, {cause, source: 'remark-rich-fences'})
      })
      return [node, card] as const
    })
    return Promise.all(cards).then((entries): undefined => {
      const drawn = new Map(entries)
      tree.children = mapBlocks(tree.children, (node) => drawn.get(node as Code))
    })
  }
}
