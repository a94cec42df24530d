package dev.carom.broadphase;

/** Takes the pairs that a {@link Broadphase.Index} proposes. It never fills up. */
public interface PairBuffer {
    /** Proposes two discs, by their places in the {@link Paths}. */
    void add(int a, int b);

    /** Reports how many more pairs were looked at, proposed or not. Only statistics depend on it. */
    void tested(long pairs);
}
