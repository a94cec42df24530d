package dev.carom.scenes.internal.particles;

import java.util.List;

/** What a column of a particle file can hold, and the names that it goes by. */
enum Quantity {
    ID(Type.OTHER, "id identifier ballid particleid atomid particleidentifier"),
    FRAME(Type.NUMBER, "step frame timestep time t"),
    X(Type.NUMBER, "x rx posx xpos positionx xposition xcoord xcoordinate centerx centrex cx x0 xu xs xsu px"),
    Y(Type.NUMBER, "y ry posy ypos positiony yposition ycoord ycoordinate centery centrey cy y0 yu ys ysu py"),
    Z(Type.NUMBER, "z rz posz zpos positionz zposition zcoord zcoordinate centerz centrez cz z0 zu zs zsu"),
    VX(Type.NUMBER, "vx velx xvel velocityx xvelocity speedx xspeed vx0"),
    VY(Type.NUMBER, "vy vely yvel velocityy yvelocity speedy yspeed vy0"),
    VZ(Type.NUMBER, "vz velz zvel velocityz zvelocity speedz zspeed vz0"),
    MOMENTUM_X(Type.NUMBER, "momentumx"),
    MOMENTUM_Y(Type.NUMBER, "momentumy"),
    RADIUS(Type.POSITIVE, "radius radii r rad"),
    DIAMETER(Type.POSITIVE, "diameter diameters diam dia d"),
    MASS(Type.POSITIVE, "mass masses m weight"),
    DENSITY(Type.POSITIVE, "density rho"),
    ANGLE(Type.NUMBER, "angle theta"),
    SPIN(Type.NUMBER, "spin omega omegaz wz angularvelocity"),
    RESTITUTION(Type.NUMBER, "restitution elasticity"),
    FRICTION(Type.NUMBER, "friction"),
    ROLLING_RESISTANCE(Type.NUMBER, "rollingresistance"),
    LAYER(Type.WHOLE, "layer"),
    FIXED(Type.OTHER, "fixed"),
    FORCE_X(Type.NUMBER, "forcex"),
    FORCE_Y(Type.NUMBER, "forcey"),
    COLOR(Type.OTHER, "color colour rgb"),
    RED(Type.CHANNEL, "red colorr"),
    GREEN(Type.CHANNEL, "green colorg g"),
    BLUE(Type.CHANNEL, "blue colorb b"),
    NAME(Type.TEXT, "name label"),
    SPRITE(Type.TEXT, "sprite"),
    /** A sort of ball, which is shown by its colour. */
    KIND(Type.TEXT, "type species element kind");

    enum Type {
        NUMBER,
        POSITIVE,
        WHOLE,
        CHANNEL,
        TEXT,
        OTHER
    }

    final Type type;
    private final String names;

    Quantity(Type type, String names) {
        this.type = type;
        this.names = names;
    }

    /** In lower case, with letters and digits only. Where a file has two of them, the earlier one wins. */
    List<String> names() {
        return List.of(names.split(" ", -1));
    }
}
