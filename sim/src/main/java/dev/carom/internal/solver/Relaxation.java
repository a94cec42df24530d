package dev.carom.internal.solver;

/**
 * How the passes treat contacts between balls. A ball in a crowd is held by others, and so gives way less than its mass
 * alone says. Overshooting by a factor allows for that: it carries a load through a pile faster, which damps the pile's
 * oscillation, and lets longer substeps keep its springs stable.
 *
 * <p>A pass with a factor w leaves up to w - 1 of an error. A substep starts from the impulses of the last, and is
 * stable only if its passes together leave under a third. So w must be under 1.33 for friction, which has one pass, and
 * under 1.57 along the normal, which has two. Near that limit, a pile needs friction to come to rest.
 */
enum Relaxation {
    USUAL(1, 1, 1, 1),

    /** For a solve that is mostly a crowd of rough balls of like mass. */
    CROWD(1.15, 0.9, 1, 4),

    /**
     * For such a crowd while nearly all of it only creeps. It keeps a pile at rest, but is slow to bring one there.
     * With half the substeps, a tall pile between smooth walls would swing for ever.
     */
    CALM(1.15, 0.9, 0.75, 4);

    /** The factor for two balls that are both in a crowd. Other pairs have 1. */
    static final double OF_CROWDED = 1.3;

    /** Multiplies either factor along the normal. */
    final double boost;

    /** The same for friction. With a boost and a share of 1, a rare ball in a large pile trembles for ever. */
    final double frictionShare;

    private final double substepShare;

    /** How many substeps a gap serves, unless its contact turns. Springs answer far more slowly than that. */
    private final int gapLife;

    Relaxation(double boost, double frictionShare, double substepShare, int gapLife) {
        this.boost = boost;
        this.frictionShare = frictionShare;
        this.substepShare = substepShare;
        this.gapLife = gapLife;
    }

    /** How many substeps it takes for springs that call for so many. */
    int substeps(int usual) {
        return (int) Math.ceil(substepShare * usual);
    }

    /** Whether the gaps are found anew after so many of a step's moves. */
    boolean renewsGaps(int done, int substeps) {
        return gapLife == 1 || (done % gapLife == 0 && done < substeps);
    }

    /** The share of a gap that may close in each substep, if it was found with so many left. */
    double closingShare(int left) {
        return 1.0 / Math.max(1, Math.min(gapLife, left));
    }
}
