package org.noisebake.recipe;

/** How an output's values are spread over 0..1. */
public enum Normalization {
  FIXED,
  STRETCH,
  EQUALIZE
}
