package dev.carom.scenes;

/** What decides the colour that a ball is drawn in. */
public enum ColorBy {
    /** How fast it moves. */
    SPEED,
    /** The colour that it was given. */
    SCENE
}
