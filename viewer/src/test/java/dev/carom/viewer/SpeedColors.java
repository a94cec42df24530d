package dev.carom.viewer;

import dev.carom.scenes.ColorBy;

/** The colours that tests expect of speeds. */
record SpeedColors(int background) {
    int at(double share) {
        return new ColorMap(ColorBy.SPEED, background).at(share);
    }
}
