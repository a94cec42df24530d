package dev.carom.internal.util;

/** Disjoint sets of the numbers from zero, with path halving. The root of a set is its lowest number. */
public final class UnionFind {
    private int[] parents = {};

    /** Puts each of so many numbers in a set of its own. */
    public void reset(int count) {
        parents = Scratch.fit(parents, count);
        for (int i = 0; i < count; i++) parents[i] = i;
    }

    public void unite(int a, int b) {
        int first = root(a);
        int second = root(b);
        parents[Math.max(first, second)] = Math.min(first, second);
    }

    public int root(int member) {
        int at = member;
        while (parents[at] != at) {
            parents[at] = parents[parents[at]];
            at = parents[at];
        }
        return at;
    }
}
