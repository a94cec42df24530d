/** A world between steps: its clock, its edits, its emitters and its snapshots. */
@NullMarked
package dev.carom.internal.world;

import org.jspecify.annotations.NullMarked;
