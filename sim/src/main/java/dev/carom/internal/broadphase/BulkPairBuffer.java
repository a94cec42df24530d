package dev.carom.internal.broadphase;

import dev.carom.broadphase.PairBuffer;

/** A buffer that is quicker to fill from columns than pair by pair. It trusts the discs in them. */
public interface BulkPairBuffer extends PairBuffer {
    /** No pair comes twice from one build. It may overwrite the columns. */
    void addAll(int[] firsts, int[] seconds, int count);

    /** Whether it will itself drop the pairs whose paths cannot touch. */
    default boolean testsPaths() {
        return false;
    }
}
