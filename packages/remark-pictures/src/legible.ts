import {TYPE} from './look.js'

/** A phone fits a picture into this many pixels, and type under `LEAST_TYPE` of them cannot be read. */
const PHONE = {width: 310, height: 350}
const LEAST_TYPE = 9

/** The widest picture in which type of this size can be read. */
export const widestFor = (type: number): number => Math.floor((type * PHONE.width) / LEAST_TYPE)

/** The largest picture of a table. */
export const LEGIBLE = {width: widestFor(TYPE), height: Math.floor((TYPE * PHONE.height) / LEAST_TYPE)}

export const tooLarge = (): Error => new Error('it would be too large to read on a phone')
