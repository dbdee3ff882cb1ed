# %% [markdown] question="Which formula, and what does it assume?"
# # Formula sheet
#
# $y$ holds $n$ outcomes. The design $X$ is $n \times p$, with rows $x_i^\top$; $p$ counts the intercept $\beta_0$. The noise is $\varepsilon = y - X\beta$, the fit $\hat y = X\hat\beta$ and the residual $e = y - \hat y$. $\mathrm{RSS} = \sum e_i^2$ and $\mathrm{TSS} = \sum (y_i - \bar y)^2$. The SDs $s_X$ and $s_Y$ divide by $n$. Expectations hold $X$ fixed.
#
# **Assumptions.** **R**: $X$ has full column rank. **M**: the mean is right, $E[y \mid X] = X\beta$. **V**: the noise is uncorrelated, with constant variance $\sigma^2$. **G**: the noise is jointly Gaussian. Whatever uses $n - p$ also needs $n > p$.

# %% [markdown]
# | Fitting | Formula | Needs | Lesson |
# |:--|:--|:--|:--|
# | Best constant | mean (squared loss), median (absolute) | nothing | 01 |
# | Line | $\hat\beta_1 = r\,s_Y/s_X$, $\hat\beta_0 = \bar y - \hat\beta_1\bar x$ | $x$, $y$ vary | 02 |
# | $K$ levels | an intercept and $K - 1$ dummies | nothing | 03 |
# | Gradient of $\mathrm{RSS}/n$ | $-\frac2n X^\top(y - X\beta)$ | nothing | 04, 11 |
# | Normal equations | $X^\top X\beta = X^\top y$, so $X^\top e = 0$ | nothing | 04 |
# | Their solution | $\hat\beta = (X^\top X)^{-1}X^\top y$ | R | 04 |
# | Hat matrix, leverage | $H = X(X^\top X)^{-1}X^\top$, $h_i = H_{ii}$ | R | 04 |
# | $R^2$ | $1 - \mathrm{RSS}/\mathrm{TSS}$ | intercept | 02 |
# | Adjusted $R^2$ | $1 - (1 - R^2)(n - 1)/(n - p)$ | R, intercept | 05 |
# | Ridge ($Z$ standardised) | $(Z^\top Z + \lambda I)\,b = Z^\top(y - \bar y)$ | $\lambda > 0$ | 10 |
# | By $X = QR$ | $R\hat\beta = Q^\top y$ | R | 11 |
#
# | Uncertainty | Formula | Needs | Lesson |
# |:--|:--|:--|:--|
# | No bias | $E[\hat\beta] = \beta$ | R M | 06 |
# | Covariance | $\operatorname{Cov}(\hat\beta) = \sigma^2(X^\top X)^{-1}$ | R M V | 06 |
# | Gauss–Markov | least variance among linear unbiased estimators | R M V | 06 |
# | Unbiased for $\sigma^2$ | $\hat\sigma^2 = \mathrm{RSS}/(n - p)$ | R M V | 07 |
# | Maximum likelihood | $\hat\beta$ and $\mathrm{RSS}/n$ | R M V G | 07 |
# | Exact distributions | $\hat\beta$ normal, independent of $\mathrm{RSS}/\sigma^2 \sim \chi^2_{n-p}$ | R M V G | 07 |
# | Standard error | $\mathrm{SE}_j = \sqrt{\hat\sigma^2[(X^\top X)^{-1}]_{jj}}$ | R M V | 08 |
# | Pivot, interval | $(\hat\beta_j - \beta_j)/\mathrm{SE}_j \sim t_{n-p}$, $\hat\beta_j \pm t^*\mathrm{SE}_j$ | R M V G | 08 |
# | If $q$ coefficients are 0 | $(\mathrm{RSS}_0 - \mathrm{RSS})/(q\hat\sigma^2) \sim F_{q,\,n-p}$ | R M V G | 08 |
# | The mean at $x_0$ | $x_0^\top\hat\beta \pm t^*\hat\sigma\sqrt{h_0}$ | R M V G | 08 |
# | A new outcome at $x_0$ | $x_0^\top\hat\beta \pm t^*\hat\sigma\sqrt{1 + h_0}$ | R M V G | 08 |
# | Sandwich covariance | $(X^\top X)^{-1}X^\top\Omega X(X^\top X)^{-1}$ | R M, uncorrelated | 09 |
# | Standardised residual | $r_i = e_i/(\hat\sigma\sqrt{1 - h_i})$ | R | 09 |
# | Cook's distance | $D_i = r_i^2 h_i/(p(1 - h_i))$ | R | 09 |
# | Variance inflation | $\mathrm{VIF}_j = 1/(1 - R_j^2)$ | R, intercept | 09 |

# %% [markdown]
# Here $t^*$ is the 0.975 quantile of $t_{n-p}$ for 95%, $h_0 = x_0^\top(X^\top X)^{-1}x_0$, $\mathrm{RSS}_0$ is the smaller model's, $\Omega$ has the rows' noise variances on its diagonal, and $R_j^2$ is from column $j$ on the others. $[(X^\top X)^{-1}]_{jj}$ is **not** $1/(X^\top X)_{jj}$.
#
# **Without G**, $\hat\beta$ is still nearly normal in large samples if the noise is independent with finite variance and no row's leverage dominates; unequal variances then call for the sandwich. The interval for a new outcome needs G at any $n$.
