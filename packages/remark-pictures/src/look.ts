/** In pixels. A phone shows a picture about 310 points wide, so type of 30 in a picture of 800 is 11.6 points. */
export const WIDTH = 800
export const TYPE = 30
export const SMALL_TYPE = 26
export const MARGIN = 28

/** Past this width, type is under 6 points on a phone. */
export const MAX_WIDTH = 1560
export const MAX_HEIGHT = 2600

/** The sharpest phones show 310 points with this many pixels. A wider picture is drawn smaller, down to this. */
export const PHONE_PIXELS = 930
/** Type keeps 24 pixels, for a reader who zooms in. */
export const LEAST_SCALE = 0.8

/** The paper is opaque, so a picture looks the same in a light and a dark client. */
export const PAPER = '#ffffff'
export const INK = '#1b1f27'
export const MUTED = '#566070'
export const RULE = '#d3d8e0'
export const STRIPE = '#f4f6f9'
export const TINT = '#e6edfa'
export const ACCENT = '#2759c4'

/** Neighbours differ in lightness too, for readers who confuse hues. */
export const SERIES = [ACCENT, '#e8890c', '#12805c', '#e06ba6', '#5b3a9e', '#45b1e0', '#a8321e', '#98a1ae']
