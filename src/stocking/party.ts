/** A monster's own number appearing is meant for a party of this size. */
export const USUAL_PARTY = 4;
export const LARGEST_PARTY = 100;
