import numpy as np

from linreg_helpers.topics.refresher import figures


def test_each_title_gives_the_dot_product_of_the_arrows_drawn():
    for axes, product in zip(figures.dot_products().figure.axes, [6, 0, -7], strict=True):
        u, v = (max(arrow.get_xy(), key=np.linalg.norm) for arrow in axes.patches)
        assert round(u @ v, 9) == product
        assert axes.get_title("left").replace("−", "-").endswith(f"= {product}")


def test_the_mixes_fill_a_plane_and_then_a_line():
    panels = figures.reach_of_two_columns().figure.axes
    assert [np.linalg.matrix_rank(axes.lines[0].get_xydata()) for axes in panels] == [2, 1]
