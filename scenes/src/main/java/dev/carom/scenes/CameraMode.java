package dev.carom.scenes;

/** How the camera moves by itself. */
public enum CameraMode {
    /** It keeps its scale, and stays where it is unless it follows something. */
    FIXED,
    /** It glides and zooms to keep the balls in view, apart from a few that escape from a crowd. */
    FIT
}
