/**
 * Measurements of a world over time: averages with their standard errors, the distribution of speeds, g(r) and the mean
 * squared displacement. What needs only one moment, such as the energy, is read from the {@link dev.carom.World}.
 *
 * <p>Each is made for one world and sampled between its steps, on the thread that steps it. The results are the same,
 * bit for bit, for any number of threads. Fixed balls are left out unless it says otherwise, and whatever is undefined
 * is NaN.
 */
@NullMarked
package dev.carom.measure;

import org.jspecify.annotations.NullMarked;
