"""Each family's deal, and its steps: a move, its topic, and any cards that its sentence names."""

SCRIPTS = {
    "backbone": (
        1357,
        """t8-f5 up_from_ace, t2-t7 rows_down, c-t1 coccyx, r2-t4 column, r1-t2 space,
        r2-t2 find_build, r1-t8 space, t5-t8 join_rows, r1-t5 dig AC, r1-f1 double_tap,
        t7-f1 find_home, t7-f1 home, r2-t7 space, draw draw, w-f1 waste, draw draw_on,
        draw draw_on, w-f7 find_home""",
    ),
    "braid": (
        18685,
        """b4-f5 base_rank, h3-f3 helper, draw draw, draw choice_ahead, draw wrong_way AS,
        draw draw_on, draw draw_on, w-h3 park, draw draw_on, draw draw_on, draw draw_on,
        draw draw_on, draw draw_on, draw draw_on, w-f7 direction JS QH, w-f7 double_tap,
        h3-f7 find_home, b4-f7 field, b-f5 braid_end, h6-f5 find_home, w-h3 park,
        draw keep_helper 5C""",
    ),
    "fort": (
        4715,
        """h8-f3 fort_up, h5-f4 fort_down, h7-f7 helper, draw draw, w-h5 park, draw draw_on,
        draw keep_helper 6H, draw keep_helper 7C, draw draw_on, draw draw_on, w-h7 hold_back QD,
        draw draw_on, w-f2 double_tap, b1-f2 field, b-f8 braid_end, draw draw_on,
        w-f8 find_home""",
    ),
    "casket": (
        2788,
        """l4-f1 up_from_ace, l3-f1 lid, l2-f7 double_tap, l1-f7 find_home, t2-t4 casket_down,
        draw draw, w-t2 casket_space, draw draw_on, w-r3 high_reserve, draw draw_on,
        w-r1 low_reserve, draw draw_on, w-r2 middle_reserve, draw draw_on, w-r1 find_reserve,
        draw draw_on, w-f3 find_home, draw draw_on, w-r2 find_reserve, draw draw_on,
        w-r1 find_reserve, draw draw_on, w-t2 build, t1-t2 join_piles, r1-t1 from_reserve""",
    ),
    "well": (
        1096,
        """r1-f1 down_from_king, t1-f1 refill, t2-f2 double_tap, r3-f3 reserve, r3-o1 outer_row,
        draw wastes, w2-f2 find_home, draw draw_on, w1-t2 rows_up, w4-t2 before_covered,
        r3-t2 find_build, draw draw_on, draw draw_on, w1-f1 find_home, r4-f1 home, r4-f2 home,
        r4-f4 find_home, w5-t4 find_build""",
    ),
}
