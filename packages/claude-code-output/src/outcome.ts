import type {Outcome} from './turn.js'

export const COMPLETE: Outcome = {state: 'complete'}
export const NO_ANSWER: Outcome = {state: 'complete', notice: 'Claude finished without giving an answer.'}
export const CUT_OFF: Outcome = {state: 'cut-off', notice: 'The reply was cut off before Claude finished.'}
export const INTERRUPTED: Outcome = {state: 'interrupted', notice: 'Claude was interrupted before it finished.'}
export const RUNNING: Outcome = {state: 'running', notice: 'Claude is still working.'}
export const SCROLLED: Outcome = {state: 'scrolled', notice: 'The start of this reply had scrolled off the screen.'}
