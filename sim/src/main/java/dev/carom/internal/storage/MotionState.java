package dev.carom.internal.storage;

import java.util.List;

/** How a ball is held up, which decides who moves it in a step. */
public final class MotionState {
    /** By nothing: it follows a parabola, and its impacts are exact. */
    public static final int FLYING = 0;

    /** By lasting contacts. The solver gives it a straight path for the step, and an impact releases it. */
    public static final int RESTING = 1;

    /** By a crowd. It keeps the solver's path through impacts, and leaves their impulses for the next solve. */
    public static final int CROWDED = 2;

    /** Stopped in mid-flight by a crowd, or by inelastic collapse. It counts as crowded, in this step and the next. */
    public static final int CAUGHT = 3;

    /** Being moved out of balls that it was put inside, and bearing no load. It counts as crowded. */
    public static final int PARTING = 4;

    /** It never moves. */
    public static final int FIXED = 5;

    /** The word for each in a checkpoint. */
    public static final List<String> NAMES = List.of("flying", "resting", "crowded", "caught", "parting", "fixed");

    private MotionState() {}

    /** One or zero. */
    public static int inCrowd(int motionState) {
        return (1 << CROWDED | 1 << CAUGHT | 1 << PARTING) >> motionState & 1;
    }

    public static boolean isInCrowd(int motionState) {
        return inCrowd(motionState) != 0;
    }
}
