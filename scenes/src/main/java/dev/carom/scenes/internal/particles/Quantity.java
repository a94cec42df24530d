package dev.carom.scenes.internal.particles;

import java.util.List;

/** What a column of a particle file can hold, and its spellings, which docs/files.md lists. */
enum Quantity {
    ID(Type.OTHER, "id identifier"),
    FRAME(Type.NUMBER, "step frame timestep time t"),
    BALLS_IN_FRAME(Type.WHOLE, "ballsinframe"),
    X(Type.NUMBER, "x rx posx xpos positionx centerx xu xs xsu"),
    Y(Type.NUMBER, "y ry posy ypos positiony centery yu ys ysu"),
    Z(Type.NUMBER, "z rz posz zpos positionz centerz zu zs zsu"),
    VX(Type.NUMBER, "vx velx xvel velocityx"),
    VY(Type.NUMBER, "vy vely yvel velocityy"),
    VZ(Type.NUMBER, "vz velz zvel velocityz"),
    MOMENTUM_X(Type.NUMBER, "momentumx"),
    MOMENTUM_Y(Type.NUMBER, "momentumy"),
    RADIUS(Type.POSITIVE, "radius r"),
    DIAMETER(Type.POSITIVE, "diameter d"),
    MASS(Type.POSITIVE, "mass masses m weight"),
    DENSITY(Type.POSITIVE, "density rho"),
    ANGLE(Type.NUMBER, "angle theta"),
    SPIN(Type.NUMBER, "spin omega omegaz wz"),
    RESTITUTION(Type.NUMBER, "restitution"),
    FRICTION(Type.NUMBER, "friction"),
    ROLLING_RESISTANCE(Type.NUMBER, "rollingresistance"),
    LAYER(Type.WHOLE, "layer"),
    FIXED(Type.OTHER, "fixed"),
    FORCE_X(Type.NUMBER, "forcex"),
    FORCE_Y(Type.NUMBER, "forcey"),
    COLOR(Type.OTHER, "color colour rgb"),
    RED(Type.CHANNEL, "red"),
    GREEN(Type.CHANNEL, "green g"),
    BLUE(Type.CHANNEL, "blue b"),
    NAME(Type.TEXT, "name label"),
    SPRITE(Type.TEXT, "sprite"),
    /** A kind of ball, which is shown by its colour. */
    SPECIES(Type.TEXT, "type species element kind");

    enum Type {
        NUMBER,
        POSITIVE,
        WHOLE,
        CHANNEL,
        TEXT,
        OTHER
    }

    static final List<Quantity> CHANNELS = List.of(RED, GREEN, BLUE);

    final Type type;
    private final String spellings;

    Quantity(Type type, String spellings) {
        this.type = type;
        this.spellings = spellings;
    }

    /** In lower case, with letters and digits only. Where a file has two of them, the earlier one wins. */
    List<String> spellings() {
        return List.of(spellings.split(" ", -1));
    }
}
