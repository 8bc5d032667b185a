#include "game/stage/miniature.h"

#include "game/stage/scenery.h"
#include "game/stage/views.h"

void miniature_draw(Canvas *canvas, const Battle *battle, Box box) {
    Camera camera = {.world = {(float)battle->grid.width, (float)battle->grid.height},
                     .least_zoom = 8,
                     .usual_zoom = 8,
                     .most_zoom = 60};
    camera_frame(&camera, canvas, box);
    canvas_clip(canvas, &box);
    scenery_draw(&(Scenery){battle->content, battle->grid, battle_plane(battle, PLANE_TILE),
                            battle_plane(battle, PLANE_GROUND)},
                 canvas, &camera);
    for (Cell cell = 0; cell < battle->cell_count; cell++) {
        const UnitId id = battle_occupant(battle, cell);
        const Vec centre = tile_centre(battle->grid, cell);
        const Vec spot = camera_to_screen(&camera, centre);
        if (battle->goal.kind == GOAL_REACH && cell == battle->goal.cell) {
            art_draw(canvas, "marks/exit", box_around(spot, camera.zoom, camera.zoom));
        }
        if (id != NO_UNIT) {
            art_draw_posed(canvas, view_unit_art(canvas, battle_unit_def(battle, id)),
                           view_figure_box(spot, camera.zoom),
                           (Pose){.mirrored = 2 * centre.x > camera.world.x});
        }
    }
    canvas_clip(canvas, NULL);
}
