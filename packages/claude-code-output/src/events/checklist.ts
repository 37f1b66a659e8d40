import {asArray, asObject, asString, type JsonObject} from '../json.js'
import type {ChecklistItem, ToolCall} from '../turn.js'

/** Claude's list of things to do. It lasts for the session, and the Task tools tell only what changed. */
export class Checklist {
  readonly #items = new Map<string, ChecklistItem>()

  get items(): ChecklistItem[] {
    return [...this.#items.values()]
  }

  clear(): undefined {
    this.#items.clear()
  }

  /** Take a call that has ended, with its structured result. Tells whether it was about the list. */
  update({name, input = {}, result = [], isError, parentId}: ToolCall, data: JsonObject): boolean {
    if (isError || data.success === false) return false
    if (name === 'TodoWrite' && !parentId) {
      this.clear()
      for (const [index, todo] of asArray(input.todos).map(asObject).entries())
        this.#set(index, todo.content, todo.status)
    } else if (name === 'TaskList' && Array.isArray(data.tasks)) {
      this.clear()
      for (const task of data.tasks.map(asObject)) this.#set(task.id, task.subject, task.status)
    } else if (name === 'TaskCreate') {
      this.#set(asObject(data.task).id ?? /^Task #(\w+)/.exec(result[0] ?? '')?.[1], input.subject, 'pending')
    } else if (name === 'TaskUpdate') this.#set(input.taskId, input.subject, input.status)
    else return false
    return true
  }

  #set(id: unknown, subject: unknown, status: unknown): undefined {
    if (typeof id !== 'string' && typeof id !== 'number') return
    const old = this.#items.get(`${id}`)
    const text = asString(subject) ?? old?.text
    const isKnown = status === 'pending' || status === 'in_progress' || status === 'completed'
    if (status === 'deleted') this.#items.delete(`${id}`)
    else if (text) this.#items.set(`${id}`, {text, status: isKnown ? status : (old?.status ?? 'pending')})
  }
}
