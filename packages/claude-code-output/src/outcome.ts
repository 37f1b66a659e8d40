import type {Outcome} from './turn.js'

export const COMPLETE: Outcome = {state: 'complete'}
export const NO_ANSWER: Outcome = {state: 'complete', notice: 'Claude finished without giving an answer.'}
export const CUT_OFF: Outcome = {state: 'cut-off', notice: 'The reply was cut off before Claude finished.'}
export const INTERRUPTED: Outcome = {state: 'interrupted', notice: 'Claude was interrupted before it finished.'}
