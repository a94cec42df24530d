package dev.carom;

/** What two balls do when they meet. Walls and shapes stop them in every mode. */
public enum CollisionMode {
    /** They bounce, slide and rest, as their materials say. */
    BOUNCE,
    /**
     * They become one ball with their mass, momentum, angular momentum and area, at their centre of mass. The heavier
     * keeps its id, name, colour and material, and the other is removed. A fixed ball counts as the heavier, and stays.
     */
    MERGE,
    /** They pass through each other. */
    NONE
}
