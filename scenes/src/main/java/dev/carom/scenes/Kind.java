package dev.carom.scenes;

/** What a name in a scene stands for. */
enum Kind {
    BALL,
    /** The balls of a fill, or those that clicks have added. */
    GROUP,
    SHAPE,
    EMITTER
}
