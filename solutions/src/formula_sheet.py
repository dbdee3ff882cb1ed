# %% [markdown] question="Which formula, and what does it assume?"
# # Formula sheet
#
# $y$ holds $n$ outcomes, and the design $X$ is $n \times p$, counting the ones for the intercept $\beta_0$. Noise is $\varepsilon = y - X\beta$; residuals are $e = y - \hat y$, with $\hat y = X\hat\beta$. $\mathrm{RSS} = \sum e_i^2$, $\mathrm{TSS} = \sum (y_i - \bar y)^2$ and $R^2 = 1 - \mathrm{RSS}/\mathrm{TSS}$. The SDs $s_X$, $s_Y$ divide by $n$. Write $\hat\sigma^2 = \mathrm{RSS}/(n - p)$; whatever uses $n - p$ needs $n > p$, and $r_i$ needs $h_i < 1$. Steps 1 to 4 hold $X$ fixed. Lessons are in brackets.
#
# - **With no assumption about the noise**
#   - Best constant: the mean for squared loss, the median for absolute loss (01)
#   - Line, if $x$ and $y$ vary: $\hat\beta_1 = r\,s_Y/s_X$, $\hat\beta_0 = \bar y - \hat\beta_1\bar x$ and $R^2 = r^2$ (02)
#   - Gradient of $\mathrm{RSS}/n$: $g = -(2/n)\,X^\top(y - X\beta)$ (04, 11)
#   - Normal equations: $X^\top X\beta = X^\top y$, so $X^\top e = 0$ (04)
#   - Ridge, with $Z$ in standard units and $\lambda > 0$: $(Z^\top Z + \lambda I)\,b = Z^\top y$ (10)
# - **Step 1. Assume full column rank**, so $K$ levels get $K - 1$ dummies (03)
#   - One solution: $\hat\beta = (X^\top X)^{-1}X^\top y$. With $X = QR$, solve $R\hat\beta = Q^\top y$ (04, 11)
#   - Hat matrix: $H = X(X^\top X)^{-1}X^\top$, with the leverages $h_i$ on its diagonal (04)
#   - Adjusted $R^2$: $R^2_{\text{adj}} = 1 - (1 - R^2)(n - 1)/(n - p)$ (05)
#   - Standardised residual $r_i = e_i/(\hat\sigma\sqrt{1 - h_i})$; Cook's $D_i = r_i^2 h_i/(p(1 - h_i))$ (09)
#   - $\mathrm{VIF}_j = 1/(1 - R_j^2)$, with $R_j^2$ from column $j$ on the others (09)
# - **Step 2. Also assume that the mean is right**: $E[y \mid X] = X\beta$
#   - No bias: $E[\hat\beta] = \beta$ (06)
#   - Sandwich, if the noise is uncorrelated, with variances on the diagonal of $\Omega$: $\operatorname{Cov}(\hat\beta) = (X^\top X)^{-1}X^\top\Omega X(X^\top X)^{-1}$ (09)
# - **Step 3. Also assume uncorrelated noise of constant variance** $\sigma^2$
#   - $\operatorname{Cov}(\hat\beta) = \sigma^2(X^\top X)^{-1}$; for a line, $\operatorname{SD}(\hat\beta_1) = \sigma/(\sqrt n\,s_X)$. Gauss–Markov: no linear unbiased rule varies less (06)
#   - No bias in the noise variance: $E[\hat\sigma^2] = \sigma^2$ (07)
#   - $\mathrm{SE}(\hat\beta_j) = \hat\sigma\sqrt{[(X^\top X)^{-1}]_{jj}}$. Invert first: that entry is not $1/(X^\top X)_{jj}$ (08)
# - **Step 4. Also assume independent Gaussian noise**: $y \sim N(X\beta, \sigma^2 I)$
#   - Maximum likelihood gives $\hat\beta$ and $\hat\sigma^2_{\text{MLE}} = \mathrm{RSS}/n$ (07)
#   - $\hat\beta$ is exactly normal, and independent of $\mathrm{RSS}/\sigma^2 \sim \chi^2_{n-p}$ (07)
#   - $(\hat\beta_j - \beta_j)/\mathrm{SE}(\hat\beta_j) \sim t_{n-p}$, whose 0.975 quantile is $t^*$ (08)
#   - 95% intervals: $\hat\beta_j \pm t^*\,\mathrm{SE}(\hat\beta_j)$ for $\beta_j$; $\hat y_0 \pm t^*\hat\sigma\sqrt{h_0}$ for the mean at a row $x_0$; $\hat y_0 \pm t^*\hat\sigma\sqrt{1 + h_0}$ for a new outcome. $\hat y_0 = x_0^\top\hat\beta$ and $h_0 = x_0^\top(X^\top X)^{-1}x_0$ (08)
#   - If $q$ added coefficients are 0: $F = (\mathrm{RSS}_\text{small} - \mathrm{RSS}_\text{large})/(q\,\hat\sigma^2_\text{large}) \sim F_{q,\,n-p}$ (08)
# - **Apart from these steps, assume independent rows from one population**
#   - Pairs bootstrap: $\mathrm{SE} \approx$ the SD of refits to $n$ rows drawn with replacement (09)
#   - Cross-validation: $\mathrm{CV} = \sum (y_i - \hat y_{(-i)})^2/n$, where $\hat y_{(-i)}$ never saw row $i$'s fold (10)
#   - Risk at $x$: $E[(Y - \hat f(x))^2] = \text{bias}^2 + \operatorname{Var}(\hat f(x)) + \text{noise variance}$ (10)
#
# **Without Gaussian noise**, $\hat\beta$ is nearly normal in large samples, given steps 1 to 3, independent noise and no dominating leverage; unequal variances call for the sandwich (07, 09). The interval for a new outcome needs step 4 at any $n$.
