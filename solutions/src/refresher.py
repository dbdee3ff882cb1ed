# %% [markdown] question="What do I need to know about vectors, matrices and numpy?"
# # Refresher: vectors, matrices and numpy
#
# A café has lost its price list, but it still has the orders and the bills. Can you recover the prices? That little puzzle uses nearly all the linear algebra in this course, and this page builds up to it from nothing.
#
# Do it before [lesson 03](03_design_matrix.ipynb), in about half an hour. If you have met matrices before, go straight to the exercises and read only where one stops you. Run each cell with **Shift+Enter**; [lesson 01](01_constant_model.ipynb) explains checks and hints.

# %% tags=["setup"]
import numpy as np

from linreg_helpers.topics.refresher import exercises, figures

# %% [markdown]
# ## 1. Arrays and their shapes
#
# A **vector** is a list of numbers. A **matrix** is a table of them, and an $n \times p$ matrix has $n$ rows and $p$ columns. numpy calls both **arrays**, and `.shape` gives their size, rows first.
#
# Here are three orders at the café. Each row is a customer. The columns count teas and cakes, and `np.column_stack` stands them side by side.

# %%
teas = np.array([1, 3, 2])
cakes = np.array([2, 1, 6])
A = np.column_stack([teas, cakes])
print(A)
print("shapes:", teas.shape, "and", A.shape)

# %% [markdown]
# Square brackets pick out parts, as `[row, column]`. Counting starts at 0, and a colon means "all". A comparison in the brackets keeps the rows where it is true. To add or average in one direction, name the **axis** that should disappear: 0 for the rows, 1 for the columns.

# %%
print("first row          ", A[0])
print("second column      ", A[:, 1])
print("cakes, if teas > 1 ", cakes[teas > 1])
print("total of each column", A.sum(axis=0))
print("total of each row   ", A.sum(axis=1))

# %% [markdown]
# ## 2. Broadcasting, and its trap
#
# The operators `+`, `-`, `*`, `/` and `**` work entry by entry. When two shapes differ, numpy lines them up from the right, and repeats an array along any axis that is missing or has length 1. This is **broadcasting**. So a single number acts on every entry, and a vector of shape `(2,)` acts on every row of our `(3, 2)` table.

# %%
prices = np.array([2, 3])  # of a tea and of a cake
print(10 * teas + cakes)
print(A * prices)

# %% [markdown] exercise="centre_each_column"
# Write `centre_each_column(table)`, which returns a new matrix in which each column has had its own mean subtracted.


# %% exercise="centre_each_column"
def centre_each_column(table):
    """The table with each column shifted to have mean 0."""
    return table - table.mean(axis=0)


# %% [markdown]
# Now the trap. Shape `(3,)` is a vector, but shape `(3, 1)` is a table with one column. They hold the same numbers, so what should you get by subtracting one from the other? Guess, then run the cell.

# %%
standing = teas.reshape(3, 1)  # the same numbers, as 3 rows and 1 column
print(teas - standing)

# %% [markdown]
# Not three zeros, but nine differences, and no error message. numpy repeated the vector downwards and the column sideways, pairing every entry with every other. You will meet this with real tables: `cars["mpg"].to_numpy()` has shape `(n,)`, but `cars[["mpg"]].to_numpy()` has shape `(n, 1)`. The method `.ravel()` flattens a numpy array into a vector.

# %% [markdown] exercise="total_squared_gap"
# This function should add up the $n$ squared differences between `y`, of shape `(n,)`, and `column`, of shape `(n, 1)`. Its answers are too large. Mend it.


# %% starter="total_squared_gap"
def total_squared_gap(y, column):
    """The sum of the squared differences between matching entries."""
    return np.sum((y - column) ** 2)


# %% exercise="total_squared_gap"
def total_squared_gap(y, column):
    """The sum of the squared differences between matching entries."""
    return np.sum((y - column.ravel()) ** 2)


# %% [markdown]
# ## 3. Dot products and length
#
# One tea at 2 and two cakes at 3 cost $1 \times 2 + 2 \times 3 = 8$. Multiplying matching entries and adding up is the **dot product**:
#
# $$u \cdot v = u_1 v_1 + u_2 v_2 + \dots + u_n v_n.$$
#
# In numpy it is `u @ v`. Keep the two kinds of multiplication apart: **`*` multiplies, and `@` multiplies and adds.**

# %%
print("with * ", A[0] * prices)
print("with @ ", A[0] @ prices)

# %% [markdown]
# You can also picture a vector as an arrow from the origin. By Pythagoras, its **length** is $\|u\| = \sqrt{u \cdot u}$, so $(3, 4)$ has length 5. (numpy's square root is `np.sqrt`.) Any sum of squares is therefore a squared length.
#
# The sign of a dot product tells you whether two arrows point broadly the same way. When it is zero they are at right angles, or **orthogonal**. We use the same words for vectors with 392 entries, though nobody can draw them.

# %% tags=["figure"]
figures.dot_products()

# %% [markdown] exercise="distance_between"
# Write `distance_between(u, v)`, the straight-line distance between the tips of two vectors of the same shape.


# %% exercise="distance_between"
def distance_between(u, v):
    """The length of the arrow from v to u."""
    gap = u - v
    return np.sqrt(gap @ gap)


# %% [markdown]
# ## 4. Multiplying by a matrix
#
# A matrix times a vector gives all the bills at once. There are two ways to read it, and you will need both. **By rows**, each bill is the dot product of one order with the prices. **By columns**, the result is a mix: 2 times the teas plus 3 times the cakes. Such a mix is called a **linear combination**, and the vector of prices is its recipe.
#
# $$\begin{bmatrix} 1 & 2 \\ 3 & 1 \\ 2 & 6 \end{bmatrix} \begin{bmatrix} 2 \\ 3 \end{bmatrix} \;=\; 2 \begin{bmatrix} 1 \\ 3 \\ 2 \end{bmatrix} + 3 \begin{bmatrix} 2 \\ 1 \\ 6 \end{bmatrix} \;=\; \begin{bmatrix} 8 \\ 9 \\ 22 \end{bmatrix}$$

# %%
print(A @ prices)
print(2 * teas + 3 * cakes)

# %% [markdown]
# In a product of two matrices, $AB$, the entry in row $i$ and column $j$ is the dot product of row $i$ of $A$ with column $j$ of $B$. So the inner sizes must match, and they vanish: `(n, p) @ (p, k)` has shape `(n, k)`. Order matters: $BA$ is usually different, and may not exist.
#
# The **transpose** $A^\top$, or `A.T`, turns rows into columns. Transposing a product reverses it: $(AB)^\top = B^\top A^\top$. Books treat a vector as a column, so they write the dot product as $u^\top v$.

# %%
B = np.array([[2, 1], [3, 4]])  # one column of prices for each of two cafés
print(A @ B)
print("shape of A.T:", A.T.shape)
print("(AB)ᵀ equals BᵀAᵀ:", np.array_equal((A @ B).T, B.T @ A.T))

# %% [markdown] exercise="column_dot_products"
# Write `column_dot_products(table)`. For an $n \times p$ matrix, it returns the $p \times p$ matrix whose entry $(j, k)$ is the dot product of column $j$ with column $k$. One matrix product is enough.


# %% exercise="column_dot_products"
def column_dot_products(table):
    """The dot product of every column with every column."""
    return table.T @ table


# %% [markdown]
# ## 5. Solving, and the inverse
#
# Now lose the price list. The first two customers paid 8 and 9, which gives two equations in two unknown prices: $t + 2c = 8$ and $3t + c = 9$. In matrix form that is $Mx = b$: the square matrix $M$ holds the two orders, $x$ the prices and $b$ the bills. `np.linalg.solve` finds $x$.

# %%
M, b = A[:2], np.array([8, 9])  # A[:2] is the first two rows
print(np.linalg.solve(M, b).round(6))

# %% [markdown]
# The **identity matrix** $I$, `np.eye(p)`, has ones on its diagonal, from top left to bottom right, and zeros elsewhere, and multiplying by it changes nothing. The **inverse** $M^{-1}$ is the matrix that undoes $M$, so that $M^{-1}M = I$ and $x = M^{-1}b$. It is *not* one over each entry.
#
# Formulas are written with the inverse, but in code prefer `solve`, which is quicker and usually more accurate. Computers round, so compare results with `np.allclose` rather than `==`.

# %%
inverse = np.linalg.inv(M)
print(inverse.round(6))
print("undoes M:", np.allclose(inverse @ M, np.eye(2)))

# %% [markdown] exercise="next_bill"
# Each row of the square matrix `orders` counts what one customer bought, and the vector `bills` holds what each paid. There is just one set of prices that fits. Write `next_bill(orders, bills, new_order)`, the total cost of the vector `new_order`.


# %% exercise="next_bill"
def next_bill(orders, bills, new_order):
    """What new_order costs, at the prices that explain the bills."""
    prices = np.linalg.solve(orders, bills)
    return new_order @ prices


# %% [markdown]
# ## 6. When there is no single answer
#
# Suppose that every customer takes exactly two cakes with each tea. Then a tea and two cakes may cost 8, but no number of bills will tell you how the 8 is split. The cakes column is just twice the teas column, so it brings nothing new.
#
# Columns are **linearly dependent** if one of them is a mix of the others, and **independent** if none is. The dots below show mixes of two columns, $u$ and $v$. All the mixes together are called their **span**.

# %% tags=["figure"]
figures.reach_of_two_columns()

# %% [markdown]
# The **rank** of a matrix is the largest number of independent columns that you can pick from it. If that is all of them, it has **full column rank**, and different recipes always give different mixes. A square matrix has an inverse exactly when it has full rank; otherwise it is called **singular**.

# %%
set_menu = np.column_stack([teas, 2 * teas])
print("two price lists, the same bills:", set_menu @ [2, 3], set_menu @ [6, 1])
print("rank of A:", np.linalg.matrix_rank(A), "  of the set menu:", np.linalg.matrix_rank(set_menu))

# %% [markdown] exercise="dependent_trio"
# A matrix has one row for each day of a year's weather, and three columns. Which three are linearly dependent?

# %% [markdown]
# ## 7. Random numbers that repeat
#
# Later lessons test their claims on simulated data. A **generator** makes the random numbers. It starts from a **seed**, any whole number from 0 up, and the same seed gives the same stream. Each draw moves along the stream, so make the generator once, *outside* any loop.
#
# `rng.normal` draws from a normal curve. Its `loc` is the mean, and its `scale` is the standard deviation (SD), which is the root of the variance.

# %%
rng = np.random.default_rng(42)
print("first draw ", rng.normal(loc=0, scale=2, size=3).round(2))
print("second draw", rng.normal(loc=0, scale=2, size=3).round(2))
rng = np.random.default_rng(42)
print("seed again ", rng.normal(loc=0, scale=2, size=3).round(2))

# %% [markdown] exercise="repeatable_noise"
# Write `repeatable_noise(seed, n, variance)`. It makes a generator with `np.random.default_rng(seed)` and returns its first `n` normal draws, with mean 0 and the given *variance*.


# %% exercise="repeatable_noise"
def repeatable_noise(seed, n, variance):
    """n normal values with mean 0, the same for the same seed."""
    rng = np.random.default_rng(seed)
    return rng.normal(loc=0, scale=np.sqrt(variance), size=n)


# %% [markdown]
# ## At a glance
#
# The lessons call their table $X$ and their recipe $\beta$.
#
# | Idea | Maths | numpy | Shape |
# |:--|:--|:--|:--|
# | Matrix from $p$ columns | $X$ | `np.column_stack([u, v])` | `(n, p)` |
# | Mean of each column | | `X.mean(axis=0)` | `(p,)` |
# | Entry by entry | $u_i v_i$ | `u * v` | `(n,)` |
# | Dot product | $u \cdot v$ or $u^\top v$ | `u @ v` | a number |
# | Length | $\lVert u \rVert$ | `np.linalg.norm(u)` | a number |
# | Mix of columns | $X\beta$ | `X @ beta` | `(n,)` |
# | Transpose | $X^\top$ | `X.T` | `(p, n)` |
# | Solution of $Mx = b$ | $M^{-1}b$ | `np.linalg.solve(M, b)` | `(p,)` |
# | Rank | | `np.linalg.matrix_rank(X)` | a number |
#
# Regression is the café's puzzle with untidy bills: hundreds of customers, each leaving a tip, so that no price list fits exactly and we look for the one that comes closest. You are ready for [lesson 03](03_design_matrix.ipynb).
