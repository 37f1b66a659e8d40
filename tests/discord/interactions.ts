// What a person can do with buttons, selects, modals and slash commands. Each throws if the person could not.
import {types} from './component-limits.ts'
import {granted, World} from './world.ts'

export const interactionTypes = {command: 2, component: 3, modal: 5}

const controlsOf = (message) => message.components.flatMap((row) => row.components)

/**
 * `click`, `select`, `submit` and `command` resolve once the bot has responded, with the interaction: its `response`
 * type, and the `message` that the response made or updated, or the `modal` that it opened. With no response in time
 * they reject, as the app says "This interaction failed".
 */
export class InteractiveWorld extends World {
  /** The slash commands that the bot has registered. */
  commands = []
  responseDeadlineMs = 3000

  /** The labels of a message's buttons. */
  buttons({id}) {
    return controlsOf(this.messages.get(id))
      .filter(({type}) => type === types.button)
      .map(({label, emoji}) => label ?? emoji.name)
  }

  /** Press the button whose label is, or matches, `label`. */
  async click({id}, label, {user = this.owner} = {}) {
    const message = this.shownTo(user, id)
    const matches = (text) => (label instanceof RegExp ? label.test(text) : text === label)
    const found = controlsOf(message).filter(
      (control) => control.type === types.button && matches(control.label ?? control.emoji.name)
    )
    if (found.length !== 1) throw new Error(`${found.length} buttons match ${label}, of [${this.buttons(message)}]`)
    const [{custom_id, disabled}] = found
    if (disabled || !custom_id) throw new Error(`The button ${label} is disabled, or is a link`)
    return this.use(message, user, {custom_id, component_type: types.button})
  }

  /** Pick options by their labels, in the select that has them all; or, of several, in the one in row `row`. */
  async select({id}, labels, {user = this.owner, row} = {}) {
    const message = this.shownTo(user, id)
    const picks = [labels].flat()
    const valuesIn = ({options}) => picks.map((pick) => options.find(({label}) => label === pick)?.value)
    const found = (row === undefined ? controlsOf(message) : message.components[row].components).filter(
      (control) => control.type === types.select && !valuesIn(control).includes(undefined)
    )
    if (found.length !== 1) throw new Error(`${found.length} selects offer [${picks}]`)
    const [{custom_id, disabled, min_values = 1, max_values = 1}] = found
    if (disabled || picks.length < min_values || picks.length > max_values)
      throw new Error(`The select is disabled, or does not take ${picks.length} picks`)
    return this.use(message, user, {custom_id, component_type: types.select, values: valuesIn(found[0])})
  }

  /** Fill in a modal, with one text or a list of them. `opened` is the interaction that opened it, or its `modal`. */
  async submit(opened, texts, {user} = {}) {
    const modal = opened.modal ?? opened
    const opener = [...this.hooks.values()].find((hook) => hook.modal === modal)
    if (!opener || opener.submitted || (user && user.id !== opener.user.id))
      throw new Error('That modal is not open for this user')
    const values = [texts].flat()
    const components = modal.components.map((part, id) => {
      if (part.type === types.textDisplay) return {type: part.type, id}
      const {type, custom_id, required = true, min_length = 0, max_length = 4000, style} = part.component
      const value = values.shift() ?? ''
      const fits = value ? value.length >= min_length && value.length <= max_length : !required
      if (!fits || (style === 1 && value.includes('\n')))
        throw new Error(`The input ${custom_id} does not take that text`)
      return {type: part.type, id, component: {type, custom_id, value}}
    })
    opener.submitted = true
    const data = {custom_id: modal.custom_id, components}
    return this.responseTo(this.begin(interactionTypes.modal, opener.channelId, opener.user, data, opener.source))
  }

  /** Run a registered slash command, with its options by name. */
  async command(channelId, name, values = {}, {user = this.owner} = {}) {
    const command = this.commands.find((known) => known.name === name)
    if (!command) throw new Error(`/${name} is not registered`)
    const options = Object.entries(values).map(([key, value]) => {
      const option = command.options?.find((known) => known.name === key)
      if (!option || option.choices?.every((choice) => choice.value !== value))
        throw new Error(`/${name} does not take ${key}: ${value}`)
      return {name: key, type: option.type, value}
    })
    if (command.options?.some((option) => option.required && !(option.name in values)))
      throw new Error(`/${name} lacks a required option`)
    return this.responseTo(
      this.begin(interactionTypes.command, channelId, user, {id: command.id, name, type: 1, options})
    )
  }

  /** Run `/ask`, registered or not, and do not wait. Set `expired` on the result to end its token's life. */
  interact(channelId) {
    return this.begin(interactionTypes.command, channelId, this.owner, {id: this.id(), name: 'ask', type: 1})
  }

  shownTo(user, id) {
    const message = this.messages.get(id)
    if (!this.posted(message.channel_id, user).includes(message)) throw new Error('This user cannot see that message')
    return message
  }

  use(message, user, data) {
    return this.responseTo(this.begin(interactionTypes.component, message.channel_id, user, data, message))
  }

  begin(type, channelId, user, data, source) {
    const id = this.id()
    const token = `secret-interaction-${id}`
    const channel = this.channels.get(channelId)
    const hook = {id: this.bot.id, channelId, author: this.bot, interaction: type, user, source}
    this.hooks.set(token, hook)
    this.dispatch('INTERACTION_CREATE', {
      id,
      token,
      type,
      application_id: this.bot.id,
      guild_id: channel.guild_id,
      channel,
      channel_id: channelId,
      ...(channel.guild_id ? {member: {user, roles: [], permissions: '0'}} : {user}),
      data,
      message: source,
      locale: 'en-GB',
      app_permissions: String(granted.bitfield),
      attachment_size_limit: this.maxFileSize,
      entitlements: [],
      authorizing_integration_owners: {}
    })
    return hook
  }

  responseTo(hook) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        hook.expired = true
        reject(new Error('This interaction failed: the bot did not respond in time'))
      }, this.responseDeadlineMs)
      hook.onResponse = () => {
        clearTimeout(timer)
        resolve(hook)
      }
    })
  }
}
