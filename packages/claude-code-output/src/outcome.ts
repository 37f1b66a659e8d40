import {type Locale, translator} from 'chat-sentences'
import type {Outcome, Reading, Turn} from './turn.js'

export const COMPLETE: Outcome = {state: 'complete'}
export const NO_ANSWER: Outcome = {state: 'complete', notice: {key: 'noAnswer'}}
export const CUT_OFF: Outcome = {state: 'cut-off', notice: {key: 'cutOff'}}
export const INTERRUPTED: Outcome = {state: 'interrupted', notice: {key: 'interrupted'}}
export const RUNNING: Outcome = {state: 'running', notice: {key: 'running'}}
export const SCROLLED: Outcome = {state: 'scrolled', notice: {key: 'scrolled'}}

export function toTurn({notice, ...turn}: Reading, locale: Locale | undefined): Turn {
  return notice ? {...turn, notice: translator(locale)(notice.key, notice.values)} : turn
}
