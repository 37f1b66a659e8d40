import {widest} from 'mdast-chat/internal'
import {type Draw, mapAll, pad, wrap} from '../canvas.js'

/** `when: what` lines as events on a rail. A long "when" goes above its event. */
export const timeline: Draw = (lines, {width, paint}) => {
  const events = mapAll(lines, (line) => {
    // The colon in 09:30 has no space after it.
    const colon = line.search(/: |：/)
    const [when, what] = [line.slice(0, Math.max(colon, 0)).trim(), line.slice(colon + 1).trim()]
    return when && what ? {when, what} : undefined
  })
  if (!events) return

  const whenWidth = widest(events.map(({when}) => when))
  const [dot, rail] = [paint('cyan', '●'), paint('cyan', '│')]
  const draw = (stacked: boolean) =>
    mapAll(events, ({when, what}, index) => {
      const indent = stacked ? 0 : whenWidth + 2
      const [head, body] = [wrap(when, width - 2), wrap(what, width - 2 - indent)]
      if (!head || !body) return
      const texts = stacked
        ? [...head.map((line) => paint('bold', line)), ...body]
        : body.map((line, nth) => paint('bold', pad(nth === 0 ? when : '', indent)) + line)
      const isLast = index === events.length - 1
      const drawn = texts.map((text, nth) => `${nth === 0 ? dot : isLast ? ' ' : rail} ${text}`)
      return isLast ? drawn : [...drawn, rail]
    })?.flat()
  return (whenWidth <= width / 3 && draw(false)) || draw(true)
}
