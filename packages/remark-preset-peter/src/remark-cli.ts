// remark-cli prints a compiler's result only if it is text. For a list of messages it would print the input again.
import {toTarget} from 'mdast-chat'
import type {PluggableList, Plugin, Processor, Transformer} from 'unified'

const ownCompilers = new WeakMap<Processor, Processor['compiler']>()

function remarkNoteCompiler(this: Processor): undefined {
  ownCompilers.set(this, this.compiler)
}

/** Only unified-engine, which remark-cli runs on, gives a plugin the set of files. */
function remarkWriteMarkdown(this: Processor, _?: unknown, fileSet?: unknown): Transformer | undefined {
  const compiler = ownCompilers.get(this)
  if (!fileSet || !compiler) return
  this.compiler = compiler
  // One document has nowhere to attach the rest, so nothing may be cut.
  this.data('target', toTarget({name: 'markdown', headingDepth: 3}))
  return (_tree, file) => {
    // A removal is no fault, and must not fail `--frail`.
    for (const message of file.messages) if (message.source === 'removed') message.fatal = undefined
  }
}

/** A chat's compiler, which gives way to markdown under remark-cli. */
export function unlessInRemarkCli(compiler: PluggableList[number]): PluggableList {
  return [remarkNoteCompiler as Plugin, compiler, remarkWriteMarkdown as Plugin]
}
