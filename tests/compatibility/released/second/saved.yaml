# Each genre's example as the second release wrote it in each format, and its answer in JSON.
akari:
  answer: '["#...#",".#...","#..#.",".....","..#.."]'
  files:
    pzprv3: "pzprv3\nlightup\n5\n5\n. . . - . \n3 . . . . \n. . - . . \n. . . . 0 \n. 1 . . . \n"
    yaml: |
      genre: akari
      grid: |
        . . . # .
        3 . . . .
        . . # . .
        . . . . 0
        . 1 . . .
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0B2ArAEwBGAxgBwCMAnAAyG0SHWG4gA0IpaANjwMpgAXmhgA2ACycAtmgAuAQwgLFMUAgCuPTDBAAFHgu4ACHmDgALOceJbiGY2AB2xjAHtZxtwDNjci2jGAO4WYHKB3HwYAHQAOk6U0cYAgjZ2puZWDmEObkEukTzsxgpOEI5yDgh5JWXGpG48GtIuCg7eCgglDgo2hqQA1vW8PEkAogBuaAgAnsGh4cN8xtIaGNbEgWZycU6ESQBybmk8xK6hTpherU5u%2FtO7AMxJqU7Nm10NGk6VfgEn9j+KnOnUCvQwkECQTCFgqDkKu34jQ0cjAbgKbggaGgxmqQWM+2MAHEwFM%2FoFkP1Aj5jGgjLDbKdil8fmhyt5qtJyaY0N5rG4uvc%2FG5kLt4ogUOgsDi4GgnOgALwKAadMAcEDKRTYTRmJxwXTuMzshAKWTq254ho8GByTRoGQYOATBRG3T8DQQNwDDR6JT1Uq3aykAKDbmlDBBabCv5gBzIDRCITaaIgAC+nEKGBgAG1s8B0%2Fn2IXi6mALrsPMFqtFqvlys1hsluslxu1istjtl8tcBSyrPQbPd3U6AegIIKGZ6NzOSo57O0dj4Ov4RfL9i0OsLjcVhdL7tWgW6ADEtFPZ%2FV%2FjAg0uWBgEmiC5AigQsrkukK2AlECzBY1ugAstg+CJIQxjUGID4ADLYJQ+zkGBEG0IBhAQaB5C4FBMFwQhmEodEoGULQ+APuqB4IMeZ7npwl7Xpg%2FaJI+3hgHwFGUbQ3jeOqmoKNg3gCtIuidHixjYLQ0T4MYiQSWJYjGGJEhyRenSvrobhTAghgzFxKg8dU2jvpiohlpw3xYhpE79nmXByuE5EDmJK7PEunDQhA%2FgwJQnABJkb7QJ5IDEEYAyIG4pkAMKNIesAnmxHFKS+8i6KZ0yadpWp6aIsAYBYSjOPqv7cKydnZlJ67id2rnuX5XloD5HmcIFgwheFkV2SAMWUXF1HKYlsDJeZWmcNx2qNJlIDZbleppkW1lFTm+wrgtFWQFV%2FneZYvn+Y1wXVC1PBRe1bHsZx3UJb5ID9alQ06SN+lZTlEB5dNoCFbZOZOew97OSAlUWPVIDrVY%2F3bc1ZQRftbUdWeXVPj152XROaW6aNBoPU9BU2dMOZfewUnLW5f3VQDtUbcDQWgxA4MHVDp4w8+Kl9WUKWI9d6Uo%2Fdk35d2anMzMlkvZjxWlQ5+NVY+gO+Y+4QAB7nY86p8T8ggiDAjwYWIGatceHE6yd422l6Y23Jc6rrNUAxoNgv0wIx6JyFbJNA7AxCNFAp0MyAPMDUjt1G+8WMY3NA4fV9ouE+LjuS9RaCy7otAK3byuZWr0Qa1wWvRbrMNm4bujG6InA5xbVsreHnCK%2FbkZ1c7rvxR7XtXRqN0ZXn%2FvkYHb0DjjeMuaXNs1dXUsx+dlAJ0rwjJ+rmsQ9rWemwbFt5+iBf6+blvW9Ats%2FA71cBbX7u9Z76mN8NLewG80gfGmpapkAA==
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VPBitswEL37K4QgNxEcOXGX3JZ201tbSG8mFNke2yKylUryZsOS/faORmGbHgq9FlnMaPxm3tOM7X/OyoEoxUYUDyIXK1yyLIWUD6JYrWnnt/VdBwNbJh7nMFiHjvhmVAPM6H4IrJ5N7ZmemLcjMNuxMAA7DzoAa8AYv1zIT6sleyRgykE4bnueCLGQH5maWoo5eya/sWYeJ6Y865SLRrEaOY+UsGRPz+AudyRsnD0qiZJC5JNL9sUmQj/oCZAMi00Wpbn4voh6pnmswSHVPCFzVJ2uEgYVMA3bg6xet3gbHQaSR+yYv0d5QWPNxrbYmagaKT/rZ6A6J2oPtgJUM1DVeEcigpZ1zo4EM9AFZh35wZ5iYXx6p9uTA++3rIfJwULu1FE5Lb7udqJTxkNW5TSx/JBVfMUFl7hX/PDGGzvWmr9VnDK4KA7ZK/ez61AP375yWfLtWvCiILPekNl8IFOu0VwFT22J6AireMHFmsonZMXz34GYQxJS4D17j+l48JextoZKSQRuBFcOe/Vjz4WMYIOjScjoPSX3rIxJXqP62+sWDAS4Ax21MeAiwGNhVOLpe+6cGiEF4qhHm/zJxhncR0jHLbXVDpo4zXQ8WXPp0+GaZZUs6N+Iq/w3D6eCbb9m/IXTrgoh4yTokP8xkPt2/7V5/0WjXuKNKyzQ2Kkzugn8kP0C
    puzzlink: https://puzz.link/p?akari/5/5/i.gdj.l5bg
    tatham: https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/lightup.html#5x5:cBa3fBf0a1c
    text: |-
      # genre: akari
      # solution-code: row 2
      5x5
      . . . # .
      3 . . . .
      . . # . .
      . . . . 0
      . 1 . . .
aqre:
  answer: '[".###.#",".#.###","##.##.","..#.##","..##.#","...###"]'
  files:
    pzprv3: "pzprv3.1\naqre\n6\n6\n0 1 0 1 1 \n0 0 1 1 1 \n0 0 1 1 0 \n0 1 0 1 1 \n0 1 0 1 1 \n0 0 1 0\
      \ 1 \n1 1 1 0 0 0 \n1 1 1 0 1 1 \n1 1 1 1 0 1 \n0 0 1 1 0 0 \n0 0 1 1 1 0 \n1 . 4 . 1 2 \n1 . .\
      \ . . . \n2 . . . 2 . \n0 . 1 . . 3 \n. . 2 . . . \n. . . 2 . . \n. . . . . . \n. . . . . . \n.\
      \ . . . . . \n. . . . . . \n. . . . . . \n. . . . . . \n"
    yaml: |
      genre: aqre
      grid: |
        1 . 4 . 1 2
        1 . . . . .
        2 . . . 2 .
        0 . 1 . . 3
        . . 2 . . .
        . . . 2 . .
      regions: |
        A A B B C D
        E E E B C D
        F F F B G G
        H H I I G J
        H H K K G J
        H H H L L J
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0AmAjAEYCGA7AGYAMlAbKQBwAshNArAMYgA0I7aANvwDKYAF5oYNRjwC2aAC7EIxRTFAIArv0wwQACTTEAbgE8ABAHdigjGYhgjkNGfkALZ4khmwAO3kB7MwR%2FfxkMADozIVclZwxQ539yF3czPhtwgB0ffEiAQTMfDRlCNAQ0%2Fw0%2FWzc4mIg0CDSBfltfb3lbYNDIgElOs38LH2bBMxlic1KzDHrGrJ9cSIAVVNnYpvTWs3J%2FBBlBn2didGIuMwArf19GmacXQIwnBYBmSIA5QN2Ncq2amPkO38giGZkM7Fcg1q5XaxCCoL2FX4xRGJ2OY3WDQg50R1n4ZiqmMa5zQRjQqPYwSwljxEWyQmBGnkYH8I3Y%2Fga0HhFjMSzMAHEHM5amZtD44G5BslwZDNCMkjM5psWhhzu09g0EDjypRvMloc4wLYfKy0Atsp4IKhMBguXByegALzEACO6G4IGUimwmn4vjgunifqa5AQxDkHpNwQs7P4MHkmjQsgwcCM1kguiEGgg%2FgA1hoAApKNLEHwmwEQtDsXMpY4+DAWMoPFJGszIDSiUTacIgAC+PD+MAA2kPgP2x1wJ1Px72ALpcUczydL6fzxfLjfT5drre7mc7leH7cLveb%2Ffz3jEe0YYcXv1HG%2FQUcgKwmAvXarDoeULg0Nc0X9%2Fy4Sg1x%2FECFx%2FP8L1jPZdAAYmoRDKA9NwwGrB9H0YcIfxARQEHteRdC2bBLRvccX0md9fE6L8f1wNd8C4ejoOBWDYAQpDkJ4VD0JtGAsJwvCCN0fwyQQfhJg9L1iB9YEJFgKxBD7ScKLfD8aKfb8uEYBjtNnFj+DYkAOKQlDXDQ3MMP47DuJOYTYFEsoJJMKSVBk4JtF0RS43I18qM%2FTSf1YXTgoMoyTMQsyLKs6ABNs%2FCFBEsTnNc70PPkiilN8yj1MfEdGJeNdcC4QqwoQeDOK43DzN4rBrMEuzEoc5LJJ4aTZM8hS8WU0A%2FNyr9GJ0hdip0sqKs4qLaswmzcMawjmqc1rPTcjqMu8nrVP8jT8q4YLht2%2FSB1Y8r2MqybLL42KZqEpqQEc8Slva9KvO67K1OovKh2KwqFxeErDt4Y7xtM7iaouuqroahL5rulqXLalbnq6rKVL6j6vxGtc%2FtGo7DJO4yztB6LLri2boaSxb4eWtK5JelHepy9HNL++iF2kZjcfCwnquJiHSZumH7pShGac6zKfNRxmApHbG12kHHAbx4HIqJqb6vi+zYcp1L3Np5GJYZ97paHP69qHaRQs5%2FGIuoc6Yv5uaKYeqmnr18WNrR432bXVgmIBmDre5njwemqHNaFx7Ebd9a3q2z75Z9vSxtOibVZD9WyfDuGddWumDc2%2FrNItxPLcVrnU55tXIY126I5dqOxZjyWje2odfZ+ocANKq3ldttP7eux2FudnOkfd2PC5HX2zYA0uA97qrg4HsPa+zkXdcb17m7jgbgN0%2FB%2FaBlOQcr9Pq8z1ftfX3P9Y9qXW8Yg+F0Yjmy8Diul5JwfyeH4XqY3taW9DY700i%2FXS3c34Lztl%2FFegs17%2FxvuPbek8vp732gfZOBMP5g2XjXOBV8EFjybsAlBxUn6oNfvPY+KtT64Ivvgke18iFAILkzEcxVWaoIgVQrBJ9P582%2FlnAhrtN701YcbTG+055H14TQ%2Fhoc8FOz%2FiIwBYjPat2KmbYqUEe7UL7rQmBijf6R1Fqo%2FO6jPp%2FXAibLgGDdGyP0fIjOAslEmIAXnO+LdLG2Kxn7TBNtF44MMfQ1x9dTEeInmwmxnC%2FrcJkQE6BAjYGhNHtHFhFivyxN8QrHhCT+7BJccYsJ7jb6RONqbXxOjIF6MCbzBRISimpNEeY++8c%2FZs3+v4oOQSklGK1owwhaS1GtK%2FNIDuCcunYLqc4oe%2FTlENzMZ4kBU92lt06fYvJBjekNLmW4xBxDxGt3bonHJ8TunTPPoU3ZxT9npJGZpX2Q01nSKVjUxJ9Srl1yaYs8iUBYAAFlsCsFyLgMwABOGg2EAAy2B8BLHoOCyFlBAW4EhaC+gpBoWwvhYirFqLwigvwJQVg2EPS5POVXXIOFyBgCUjU8g5Ac67H2LoE40YzDYEoOEVgZhcg8q5TQMwXLGBCpQrMr5TC3bsgaH2C8dc8qgD4H4Mow4uUvGkFy%2FAQ0XyQDcDAHC7gwBwFcPNQSaAAAeMN8Ael2H4EQ4gYC4DBQS+gGzuYYATHmDKJojgeg9cEXMaBsAWF1a4fV3ELXyGwKWCERkPUnEIn0iVgyxbsgQEcco8hI0bSVVmk635wjqqYuELVF4Q0QD1dAA1aAjUmvDbhbNsBGA2tZPIe18knUurdRXf1XrdA+okDwXtgbg2hvrVmy10afCxvxvGhAiadnJpUURPYGaXDZvIrmlVT41XyxLdq8tlbq21tNRGy1uhrU8FtW2sQHbnW4FddUhxVVh3etNH6z1I7D1hqrWeqNMbXBxrwguz58Dl2wDTWuidhFN3kjzaqwtFt91lrHb+kAhrjWnobee2AuAW12tvY6+9j7yU9s%2FW+31Q7yOjorT+s1k6ANAYTWKn+1zvkrvTU2aDOa4PbqHLkItmqD2oePZh8djaQCXpANe9tRGu1Ps2a+%2Ft76qMBqDd+8TDHp2AdncBljQiBngcBpxzNG6VJbvzUsQTyGeAabQxhutaHuO4fwzeh10BO0Pu7SfJTsAB0frUzRo9f6p0zsDHppNYGFkcag2ZxVvHLOIe0jZnVtH60Oaw85kAeGr2ttkx54j3maG+ZAP51TXqgt0ZC4x3TzHIvCOixB1dXG4u8AS8ON41nS22ZEzwDLmmYZVRk4Rgr8nSM+fI8pyjIBX2VYG6FnT4W6uLqi+EprJn13ntg8q%2FNnX2Ypbs6Jxz9GrWufy55kjZyyNqam4Omb1HDvVe00x+d+nL6Gca8Z2LW3zPtafHt3aB3evoZrWJpzEmXhnZGxdor+iStlfu4Fx72H%2F3Pdq69+rH21tfZaz9+LO3hxYSLUsbrqXgsg5PQN3QOXpN5eh4VhT7rJt+ZU4jiryPoMLZeyB8Vq2Sk49M3jtrBOnwkqLW8UnyP+vg5w9lqH7mYeM+u32ln03Zsc8jVz9HPPWNLs+5B3HMHZy9iAA
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=zVSxbtswEN39FYSAbIQhUaIkewvapu3SDs5mGIUs0bZaSkxIyY4RpN/eR4pKiKJD0alQiLx7dzze4/FsHsdKC1rQnKYljWmCL40zyvIca+VW7L/7dpBiTejtOJyUBqCfRHW+kkslpSFNe24bQYaTIEfdNqTtB0W0Up1Zks2pgsuoThB1cCG1wJ7lDXufLMkt6cduLzSp1dgPxvmN3dFMYUhFWvA22ZJ8BlKX3rlIV13Jfo626diS3P++/aB0R1QvCJRWN+wd+a7aHl7j6lXuv92bLskXhehR+43DqRpgS6kuRFT1iSiUpm05FYq5EGVLlmPX28wEt+DPtWfAZ4mxf6PEWSCy1sqY6c7soRskGFoFParB5dq00PCxPU9XKUV/HE721lwBeuwtDuXZzKhI6UZof3BMWnfLKKo1pId0exL+bGMetDBmTY6i1+KG3VWPaP/Xuzt6qKQRi23sHkG8W2yjJKIRw0qi3c/IjPpQ1SL6uY0iWu4Wz6/M+vmFRlMHQ7yBEfEsjtYuU7KjsEprZd7ieejLXSTzVpkFvpyVgS/PstAqmLVib5XhefnK+dLJKli4r5j2OQs1m2u3V9KWnHLwnEaVRi++bSLKrF/ixUzqLPpgAxPGaZJCA8MVsQK49LgEXk04BZ95HgOWZDO/ogmPJ5yB557PwOee5+Bzz+foSpF4jCG11TuM+NLHF+BLzxcMOJ1wCX7l+TIFznwNGerkHgda0hy48PWAzzyfgc9mPtCVBVo46uS+To547uM54nn5pmvWywO9Vlce6CpmXYH2ErhM3nTNestZLzpkZ2vqVV0dfdcaIcUg5t6B+NFKKbQNMOg3HoRxv4QHXXViIuwAdWrCvdqPch8y7nn4rU2rRW2HeDIflLweJ+NlsdjaZ/L65f+OMZIYu5dF9BS5tU0po+lu4Yz47wYyfOl/fNX/2/U9WcVbJKhVf5BtPUS7xS8=
    puzzlink: https://puzz.link/p?aqre/6/6/b76bb5sevkoe141212201322
    text: |-
      # genre: aqre
      # solution-code: row 2
      6x6
      1 . 4 . 1 2
      1 . . . . .
      2 . . . 2 .
      0 . 1 . . 3
      . . 2 . . .
      . . . 2 . .
      # regions:
         1  1  2  2  3  4
         5  5  5  2  3  4
         6  6  6  2  7  7
         8  8  9  9  7 10
         8  8 11 11  7 10
         8  8  8 12 12 10
balance-loop:
  answer: '{"h":["11111","11011","11001","11000","11010","11111"],"v":["100001","001100","100111","001111","100001"]}'
  files:
    pzprv3: "pzprv3\nbalance\n6\n6\n. 1,5 1,5 . . . \n1,3 0,-2 1,-2 1,5 0,-2 . \n1,3 0,2 . 1,-2 . 1,4\
      \ \n. 0,-2 1,3 . . . \n. . 1,3 . . . \n1,-2 . . . . 1,8 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0\
      \ 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0\
      \ 0 0 0 0 \n"
    yaml: |
      genre: balance-loop
      grid: |2
         . b5 b5  .  .  .
        b3  w  b b5  w  .
        b3 w2  .  b  . b4
         .  w b3  .  .  .
         .  . b3  .  .  .
         b  .  .  .  . b8
      solution-code: row 3
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0B2AbAEaECMAnBAAxoCsZJAZjQCwAcIANCAMZoA2fAMpgAXmhj5mXALZoALgEMICxTFAIArn0wwQAEQQKA7gAIA9gDs0J7nzMY0EE3bPITcgBYIzGuB%2Fce1rwWcugY5gwmGGayNvx8GBwmcGZgFnAmCtzeWOYIJhBmRhYAdAA6FiQlJgAqgc5mriZWAG5o+YSGFtyBiZkWTq3tNjkO4Wb5svLhYHIOfAzlFgBM1QCScibICliYAd6+%2FmhtCACeNmAItmhJCgMm0grnchoIFgHtaNUAYt7SmRcrtoknIjGYoqEFGA%2FJsFAhpOFNO85ODPNYrAAPTYvN4YaAmNAARw0CgE5zs6UysJMRg8syCl2ut3uGisxNJVIBhD4WQA1uYrNUAILNDTSQjDMDhNFRMURD7uMGZeEYADkzjQ6U8fTSELQyHCDD+AqC8XcqPqmLkS0EZj4GjkYEsNjMEDQ+O8pgAzNUAOJgNoK7Ra%2FxmSJoLL+DCheQ9eUylxuTwqExI8KkywZWZJI0xOIhdDm%2FMxpK6iZuhBJCYmSgmMCRNGFqXNSxfCoVRAoMJ45Ka9AAXkIpLuvGwic4IGUimwmj4aTgumUGECTiNClkE4sEyK3DtMFCGhuIARcBapMgukEGkKvI0AAUlDY7lvNj00Nx+TK7hgjMMUQFm2QDQRBEbQShAABfLheAEDAYAAbXg4AoOQjhUPQlCIIAXQ4JDMLQ%2FCMJwvCCNIjCCOI8iqMwyjCLoijcOosiaJwngFDgHRoHg1i5ysOCuNAIwnjvVIQn4xDKA4ShiMk%2FAsNY3c7AQXQAGIGHUjSJ08MAPz4%2FjVkkkBFAQDi5F0GC+GwTsIDglCQCE04RLSOYEPgkgpOI9y5IUu0JlUjTNK4bTdMwfSSkM4zTPM+IrKQGzILQ+zhNElyuPg5YPNwjLvOg3zlNgNSAoYLS6RCrAYAMoK4Si2ALNiyBbMShynLE1yvUy+D2pyng8v8oqSp03k9Iq8KqpM+RooEer4rs5qUvE+CpGk3CpG6xS%2FIKoriqC0qhtCkaIuqibapi6zGsE5LnIWmgOputbes2%2FqdsG4boEqoyjrMk6prOhKLsc+bXPwDrgfupS+oCgayrCw7xq+nhTri86koBq7XMk5b4OB6SfPBx7Iee6GDrGmqEZ+pG%2FpRlrUokjgSGI4H6dxjaQEKgmjN2173si46ycs37Zsu1q0sk5YGY4MXmfy1mtqhvbyre0aPrhyb+YpwXUeF2mvXFnWpYhwKOZe%2FbFdh0m6oFpqhZp+DJOYcX7f1%2FHDeC+WYZJ3mLfVq3NZtySaHFgOnZlp6jaJ02Pfhr2Gspua0ZFjg5Nw0H5NyvGQ%2FZ12uaVnmo8RmONephaMc8jzg5U1hKEryu5deqpDOjbxeTQbAlw8OFDFOXRmHCyhax7vvKAnRuzGbsc0nfBRkF0QgHTMyPVem5G46122Oskpm05Ziuq932uTfrrgR7HtuO6ebve%2F7y%2Fh9CUeW94yfp9gWe5Hn5XzfzmafaL1z3MxjKcZb2ljvauQ9CZuxgIfEAx8W6nwQJ3C+g8TADz7jfJu98J7cCnjPOeWlPqL0tv9H+aU%2F6l03j1dOIC97gLrkrGBrcdjt3gefWAKCr6DzQXfceVgsFPxAC%2FN+ucCHeyIYDNKADiLtUARQ7eoCa40IPnQ2+J9GFny7qwy+yDr5H2URgnh2Dn64IXt9NWBdv5iMQhIrKdNU4yOAXIsBYcIHQCgfQuBCCNFILYZwseD9eE4NfnglWJil6x2tgtKRxElq2PWvY3e8inG0Ibrohhy41GIL7lojhOj0HcMfgEwR+CQmEKphYzqHV2rkNiapBx+8FauJSe4lhIA2FZNQTkrhfiDH8KMe%2FT2n9l7hNctE3CN1pHVIKrUhR9SlG5KaeolpmjvEdN8Zg7pAigkf3JmY0R8dEIjMWjY8uUzEmKOSXM1RzCFmtOWdAlJXS+EbOMXzUJhcyljPFuMh6rMTlZzOSs2BlyPGLK8dou5uSHkFM2f07ZX9dmrw+aMo5QCanxMcX8mZ5yuHzIyew9p4LOlrMeb0oRxSRGlL2VjEGyK7GotAXU%2FiDSLlpKubitpjj6GQsMYE550c4UUtXhvMhMTvlUISRixlszsVAuaTcsFnKiVQt5QMsJvti42NwqLEVlDfmc3+QSlRLLgVyuyQavR+TuWFOCS8kpK8bbuXptYqpordXG0xQC1JTDjVLPlfcxVlroV51hYMtVv8NVuQltq2RaKGWQKlYar1sqfWmoVfo4lPK+lBtMfyu1C0MqOvKc6nVMbpmSqxQm9JnjMm3NTRanpGbSU2vJbm1y+biIZUliiyZJbTnurNZ6ytILq2+ohf6+tVqtnZpDcQxClSok0omT8ntEq43lsBUapNoKU1+rTUqzNwidkCptnO3C7VO20u7fS0tq6PU4qrXijlO661PP3WSw9La0pSALTdIt0ar29rLbemV1zk34trf4gNyrg2qpnYcgtUhz2LrFeivVfa3HAbZTWp9EHx2BoPTmoZaUf3i1%2FXE%2F9K6XHxvXYmkDW6wPYfWSSopTb32EcQsRpFiGXXLtQ4B%2Ftd6h0Pp8eanDL7G18unWUxm4suPFvI7xm9%2FGMP3vZcJvJommPWokzBspWrcLuVk3+6hAHFPoY3bR4d27R27sg6+ljBHQ0JzFpqjgesu1Lvk26vjZmaOYZHYSmzuGoNTp05Sgz7bI3HJ4150zjTlOCdUx6rlQW7PabeWFyN+nXNRrI8ZijTLpXmb81ZgLz7NOTteeYylHbJGRfc8h2NlG10DtZSprD1mysNuY2lqrq8avWLcxejzeWFNNaA0Vtr%2FnVmBbE91lV6XV5nvnYZ3L4rRsFYra1hL7XSsaa61p+bvXj2ZfKYNpDrrw4beo4Ok19GOt7YnTCkLC2bYIeIjdFbdKRsxbG0pib22psicY%2Ftirtq2OHOc4cs73HPOXaoy171dHH33eB49rNlX4U2w+zJnLX21s%2Fauwjzdlm7u7dR3ht9DnYPY6RdDuT324fNYE7d5HZP01o%2Fw5JylwNIfAzp0Z%2FHjPxu+cmyV6bnWOeU654K7LWX+erZQwT+HzPQOs%2FFw9in9npd+1l2vR29WLvOMJyrpHankuzYO9Bl7C13I6wG7jy9DOjfK%2Fiyzs3Y6Leg+beD23pd9dDYa9e37Pmbuq%2FdzN8rT2MdHrzbr9q8u8eK6F39kXAOxdA%2FZ5rnrmPY92%2FShwf353ovJ5D1tt3SWPeR%2FR2Dxzs7ddSAT47wXzumeu7DxXiPIOo819g%2FH2rheYdO6ScL0PpuO8S6z4dnPwzdc3Ub8N5vw+U+j5J2rjPe7xNT5jzPvPUgB%2F08X%2Fq0viPV%2Fh4n8F6PH72O675w7hfSeW8j7L+3%2Ft5uq+c9Cwi2fBe7+B5M8HuLf7cvV%2FSvLvavb3WvKlPPYGffAXB%2FJfY%2FYnITcfDXC%2FHvXTH%2FLLWAhXRrY3NvMfEAzvSXLXT%2FHXe2FzIOA3YvR%2FZfZ%2FAg8DcnNAiA2Ddycg%2FPbAxPXAl3IAl%2FBgzPJg1jSA1g0uSggPQ3BAwA1PYAvgjfObK3I7WPNg9qDgpveAo%2FSQlfZAwg8%2FVLLfK%2FdgiLUQovWHGgxAizLQmQ2zTfeQ6fNKZQ+dFQ+%2FLg1vHg+ghjfg3Qmw7fOwzA8pIwwfQ%2FNDDQug0%2FFAxgzw57BQmfNgm6Rwv%2FfLbgqQ3g9w2Qy3SI2w%2FZXwqQfwg%2FNQoI5lJItwlHDw6w9I7w6%2FNgmA3%2FcQ9QgozQxLbQ1AiIy%2FcHWI97DgHIuA5wp%2FE%2FCwlIqwuQso%2FQqo5ODo6o6giQuokIvo4o1Ir3QQ2Df2EQ8YkwyYwrQo0Ixo8I0oloyApYlzMGLooPPA1wzYywlLHY9AjLAOaxTonA44xI+onbdXbYwY3YlgsYrLQ4+4%2F%2FE4jYmYtnOY7vZgspDKG4vwlYofWo9Yp4wHdTV4tI940Ez4%2FPb4zgh4lw%2F4ho84z3YEhYspdqcE7IyEwI7zYI3o7E%2Foi4t4q4xbFErqEkvIskqYik549fAYxE2k17FEm6O49E34x46Yyk2Yjk+YqnMpYklaRORk7o2g1kuEt%2FMAj%2Fa3VyXkwOGUjEnopA4UwE0UvE8UylNUpFNE1Q2Usw4rUnF4komkkE7nFElOKLVY6EzbeU9PeE60zk20mXJOCNE0pwzUuU7Utk90oE8A%2FEjLH07KDUgUzE2Et0xU4g7Pco1E2rP0+I9bQU10y09k6kz08Mukn01aaMhI2MoU4MhMyfLw%2FQos404sjM0srMtfEMvUsMg0r%2FH0h0qgp0%2FImEsshU0AxMvQ8HWScWDs9ecctMweU1CjAeAQ%2FlKAWAAAWWwBoCqGWBMBIHwEoHCgABlsASBVhWANytzwplzlh8ASh1ySBVzdz9zDzjztzKA9zzzLzjyyBwoJwkMpz8USyuAGAwABBVJvzKB1IJwpwFBsAGAJhpBdAO4igTBsBtyaATBVhkLtz8AawShmAaxNczATgeQu4uBwKZw7RxBapXRxBsIuA8L2gCLxJQBgg5B2gEIkK6YSgbj7JIBPAYBtzcApAQBAhoQPAvpeL+KDgBhHB9xNAjwhwPxEAfABgABhUVYC0CrgQgcsdoZSyhYCxrbmZjGihAAisClQCC7wbQXQDAU4cUPcOyRi5iriViqoDiowLijwHirgQSmEDyoyNALEXQGgCcKCkIYQMQCqVgJWJDWWAFXQLcKwNTVyiAbi6AM2XmQy4yoi0ykiiy2ACwMUCUZSOyzUJi%2FKW2diiWdi1iRK5K0SzytAISkSkoPirgcSt0Bcg8GSvkeS1kCAbS7eVS7afhTShAPq4BXSoPfS61dK8+TK6ccysi6BayjSvgSmey0q1i1Cqqtynyry4Snypi%2Fy2AQKv8ywOQUKsi5YCKwyKK0OGBWK1sBK7alK55aawiycLK+a2K%2FK5ioqkIBytycqpCrapK9ylKpq%2Fi3axq5qkAVqyS6ADq9Srq1q0aoC78tSoahACsFGgqca%2F%2FSa0mV6kyua0iyypa2yxKNahCZyqSSqrgaq0GwySG%2Favy+GL0IK06868KyK0VaKs1e6+Kj1em%2Fagy%2FCma964mnKkAPK8UH6im4q%2F66m5y4Gmq8Guqhqni1WmGhStqqSw8RGuS5GnmraQajSzGrSlS78vSnOEW2isW4iz62AKymyla36kqqm8qzaump62qgS+q7ysG6G2G9q6S%2FW3kbqpSi2qc9G02rGyO6c0bfGtK0Wt6+2kmx2sml2uWv60q6mn0Fy72zWpmgOsS7WuGhG%2FhJG7W7G1mAaicGO82nSy2ia62qa5OomsytOxa521a+WnO8qvO5WhmtW%2F2iKFmgK9mkK0QC6q6+rXmu63Kh6wW72l6tu2ajuyW6Wgqnu7O922I2mzikGjW6Goun2oO3Wzqg2quo23m+ukauOn8hOlugm1e8W9ehap25a7et2riVCmm%2FOw+4u4evawBrWnqsukOiuy+nq6ulSWu9S4amB3GijRO+GQmte7K9+jOr+%2F63+oGr2gBxmv24B0ew6kANmk6yesKt6GegPOe3Rfm8QJeghle22lOj6zuze2Whi3uhCX+pW%2FBlW4+ohqGkusB4OvWyBsOw2yhY2k2hB++pk4mOzNB1+jB0m7u12nB8q%2Fhg+mqoBkSoKMe2AZYCes6qerm66hR4TBhx65h5Rl+1Oje76wqrO7+9Kfu%2FeoWkBk+zWs++GiB2SqRq+xuqOuRs2u+kJ+On7FB3QFRxxzBjR1xrR3kzxguoR9WkBvx8uwJ8O3qhR6O+RyJh+6Jp+pO1h9utR9OxJ7hnen+8qmgVJuxk+wx0h5gUxzm6h7mmR26+hhegW%2FtLx1K1Bhx9hpxmWlxmptxvOti%2F+wRiG4Ro+0RiS8Ri+oJ6B6+0OW+xBpuvG0p4Z8p9Bh2ruz+zR0q6Zz23RhmwuhZzJ0ulZ0O3J7Z0Juuwp%2FqnZ5BvZ2JkZiWhJk5pJs5j2xpvR32jJkh1m9p8xzpyx7p9meeqWxegZ5e+xg51Ro5zhiZhGWpxaQF2Zq59Jke3xu58+h56Rt555+B8Jp5qJ8OGJ2AOJ0Z358myZ%2F6nuD7IFoekFkelp8Fihsxqhy6rp7eOh9BGxph4Fxteln5r68Z7B0qhpsZdlxZ%2FRpV0B5Z4lyRx5%2FJsJ2OopxRiOZFoyu2hl9Rv55luV+pxV7xm50+ol%2FxiRnJ0lsatG7Vhusl6l5xWlkASVt+k1plzFtx+Vjoy1wh0F7l3QdgXljpgV6FoVnpkVvpxhxFuxiV75n13K5xyCLCCCIAA=?setting-toolpen=1
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VRNb+IwEL3zK0aWqr14UUiA0t6q7Xa1h9Ue2htClQlDYtWxWdspRVX723fGgQpBetnbKliMX958PXsS/rTKo7yUU1nMZCZH9BTZWObTKa2rtLL986CjwWuQN22snSdD3nq1BWcRSuMCrsA4t4FYe9dWNf0TjjZ6DODWEFzDe2PCRf4NKqdtBar0LtBbDyu3tcOL/HY0hAfyS4EsPqOHpVe2rDF5Kbvao8kRk2uDGAPoGNCsOUQ+hJ8RNiq9PxTDTjsotS8NHiI1agex9ZYr9TiEO+8aUEekuHUQole6qiMo3wTwLbFdas3iS0zu4RqQVDRmR2VzU8SFba0jnuRrbeJ1hKVR5RNrN4QbsG2zpKZ0SJFD27BgbHIFnPgLGLRVrJMK2lJVuAmw5oKT/CTrcV0sw70zbdTOQulWdGrebaEYwg/9jInWxeM8qMqa28RY1oe8+4OkSqnjACo1piNnT0m7c+WUnbUvy/kVerbpWDLQ605Z7styp1QV/SqvVxu6FKRbhZZ975bK0CHjV04rf9/dybUyAQfzLN3IbDGYi1zItEZi8S5K1yy1eJ8Lo6ldIYvF4FWE1q9VieL69U2KTlGyRT4V13MxEXJMzplYUJjLU6RInOIYuTrljC9POeMZI1TU6IBMckbGR5xpdup1OTpFZhNGZh/IR/n3XS9h1yyd+egll6K7V4+/hMwP/ZyhRS+3YO7sDJ31cq/60HHWF2HcW0NS6Iw7yfq4Sbtz9KovwrQ3QlL2DJ31cpPm5/WyZhMplKdxebxnkPTnS9adBFvfO3NLA99Zpar2r1doMOIR6Ukbg54JgQJTgpA+t2uvGuwAHpDGdbZ1y9Ysj5FUx951pT2WPNDdduPMruo2b4PBPJ+kT3f3TP/dplGjWXobiBeR1ryQOY9X2mSfTtmnV/a/kO+FO55TgNLZtdFlFIvBXw==
    puzzlink: https://puzz.link/p?balance/6/6/gbbi701b0g74g1g9g07k7i1j-11
    text: |-
      # genre: balance-loop
      # solution-code: row 3
      6x6
       . b5 b5  .  .  .
      b3  w  b b5  w  .
      b3 w2  .  b  . b4
       .  w b3  .  .  .
       .  . b3  .  .  .
       b  .  .  .  . b8
battleships:
  answer: '["##...#","......",".....#","#.#..#","..#...","..#.#."]'
  files:
    pzprv3: "pzprv3\nbattleship\n6\n6\nc\n. 2 1 3 0 1 3 \n3 . . . . . 6 \n0 . . . . . . \n1 . . . . .\
      \ . \n3 . . . . . 2 \n1 . . . . . . \n2 . . . . . . \n. . . . . . \n. . . . . . \n. . . . . . \n\
      . . . . . . \n. . . . . . \n. . . . . . \n0 0 0 0 0 0 \n"
    yaml: |
      genre: battleships
      grid: |
        . . . . . o
        . . . . . .
        . . . . . .
        . . . . . v
        . . . . . .
        . . . . . .
      outside:
        - top: 2 1 3 0 1 3
          left: 3 0 1 3 1 2
      fleet: 3 2 2 1 1 1
      solution-code: row 4
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0A2AZgEwBGArIQAwDGALABwDMuFdFxIANCFWgDa8BlMAC80MXDS4BbNABcAhhHkKYoBAFdemGCABiYAHYQABLIAWaY%2Fi1zTZ5cbAZjZyBDQHHn85cSQAdAA6BgCM%2FsYAqhiWaPJUZsYYrsiJZgD2AO6e6kZoCHa+SCZpBjwcxrwAnoZwxnEIaVjGafkQmQZBBoThAsnOBmgAbnmmaerx5QZpssZDHnUz8sZULQMInQzhAILGBupSxCNjshiQlj7GfiYrOScFqWApPPzOho53DRnN+Su8+x3BGg9NIyZZ8XjOKTySqpTLGDLKPLleTOBHDDDlFp1YzIeQIGZpfDYpKPaDYho5dwmDwQZGJACO6jxlikbi0mPySyoYAQVC0VixSxJKUJzQGYP4nQEaT+sjAJWWaXcZM+xiBxgA4mBhvdkLw4pZRbF4g8nuDyjcDLI0CZ8A0pPctPgCfkLrI0sgOcYKI4iT50I5+iU0J1gldUJgMGS4B50ABeYjKWRaYUYTggJQKbAaXg1HQYGWQKwIeQydNTT6%2FGCyDRoaQYOCDeS5qCwATqNoAa3UAAVFMt5AYpjN4mgqJ37oOMBkRu67E4cephMItP4QABfLjPCEwADau+Am8PHGPp6P64AuhwD+eT7ez1eb3fn2e74%2FXx%2Fz+%2F7z+39fPy+X5Xtw8gxmm0C7sBuYDOBB4gAilQ9mkhgnHuu4UBwuCPrgmHYRwFCPhhBHXhhWHAb8LQ6AAxBQtF0em5hgOOMHgUCGEgAoCAxrIOjbtgVxpke8HQkhKGweh%2FikBwpD+AAnIRkkMDQsnSf4dCyXQpAKaQuCyVJMnqQw8kkf4zAMPpal0BICm4EwdCqXQADspDGRJuC6Q5uCEFpJmOQ5NDWb5hCyZIBmEI5jkKc5jkhA5FCBRJjl0IQ9kyUlKUKawEiqdFISZeFflpcFNCZQFoX+JFJlWd5qnua5FBqc5KkybZuB0JlVnlWZPkSYZzWSbpPUNepmmqaQSn1XJY2ZRpFkBaQeVVbJRmqTQDAUENlnZTJRm4JtTkuapTAMIQmVeRZDAMItvVlUd+URap4XxZl8XlYQNDBVFyWpf4hAhI5p2+aQMWqSEy1YUFIWgwDDBRaD40Q25HkySEDDOTZdmg+910Nd1oOo4jDU6XpoPxTjinKaTISbRZ5PzbFKMUNTClrRtpO4OTu20wTCnHYQWM0JzV2g2jm0MPDTAKU9OEozDUsff1YOSyZf0A49%2F2AxJSsy79CsKRr4sydL+sI3dJmo85R1Xfr2NHbZmsNSEBNHbJe362Tq3rZtIRM3Ne3kwzknu9TY0Te7HNjYN+vOy1FDmTbgu1XZ+ui7Vukm0wOX6zDOXFfr4M5cD5Oq%2FzaXffLwVxQlDXSw5BW8%2F51f+JdgfVWL9sOU1vOuxZdCdSzXsOctk300Pmnaap8nkTKlGwFMAwMa4zGRjA7H4GA%2FDUXRdH4PgDF4txOhpMMCD6pU6aZvI2YymIsAYJUBwyhfyhX8gTGyOo6A6ImsjJpgyQAH0ABCxgQjGBkqQb0kkoF0Bgd6DcJ5hKIWQlacSmxe6I3QVdcqmkrKPnQedBypAaA9XQctUuakaARXwaZQgwsDIMEYDQvaf0662WYT9OgTt2rXk2I5eKFlHIhVcnw7BOVnI8N3Hw4hOtnIBRoRFUgP1HLYIUcInKAiaFcJCD9NqWjCC2VquQa6mxGCMFqnQkxlCHoQPIVo4hFkdLeXsVZUOIQSq8LUjrUhaklE6wCngzxmkSGe3RkEqhhV%2FA0HipI0xjDDbN0cunIJBiElKSEVo7hR1NZ8PUUbZaPjFE%2FQMYEqRFUZGPRIR4spKj3GPXejkiqAjHobSsW1UGfdGksMDv9NGzDLGgw5pVMpLkTrwzoTQpxtMSE+PGnUlGgtqnoNBks%2Fw8y1mrPWaU5ZBkyJbhnggHQ88xBcEYsvLAq8uDr03rAGi28KC733lxOQR8T5n2flmBoWh8wP2IE%2FLgl9sBvyoB%2FL+sAf5%2F2FMA4wuBwHQPQXA4a8ChIIVEqgtCuAKr2TCMRXcmKIrLXwnJOga1sIVQiuLBqrsnJkopSpKl41qn4t0rFKljCmUVVsqyuSdDXL4tIIdKl118VUMkMNaltK0b0ssqS68+LwqUsauFWl1M%2FLDS8sKppYzhrkERpijyw0aCCzJbgJJ3LGDJLxaZDmOFhrrT5aZAKtq1IGM1VyxVyVlVytMqqolyUKDDP1X6zWmKlFrWDQGslOknLBq9VagVSlg0cyjeyv19qo28rTZa0N5qjWauUu0nVBiyX0HDeqv6JaAZqqVYGqJGq%2FUktht6khBi%2FUSubXmolsl81MGlbJXlJb7VdvZSW11XbGWjvCl2tqtaPoBq7Y20dHAcVLrCDo2l2K1mSPxZugi09eCzxAMcxeTFOwsUuSAa5vAt73Meacg+LzYDHzyO8gFL9r7fLvr8%2F5GZ33AtBbfEAEKUyAJAQwUB%2FgfT6qgTQGDyLEGopQahCCVqPrLubiGqJ%2FMwh6O9UldDuGrX4bCCdVdGGLz7sPce05S8z0r2gGvDe17bn3IeXve9zyeJPredCD5V8vmAfvo%2Fa9b6sz%2Fs%2FoB4D%2F9HjQsIBByB0GGqwaU%2FB0AiGxIYqwxwbouLMVzr8jp1Vk6DOQauk21DY6dNOsHRQFSOmbWDo8jps1JbO06YdS2nC3QfakebfW7zRnm1Vu02shVJbG0hYth56lkXRVRtit5gVDryArW81ylNJLIssqjYyyLKjkszryyoqNEXvNCPM0G7z26fXAzy8tE1ZmisVcde5PLRkTU2qy92k1ZqsvW29U5tZSXaVx35t5uLeHfXealbShVkWwt4alZFwLRHRWRdG7SpLIXbO0q5dtlzeGWXbYc3h%2FL23rOnZUdtsztLyvbZWzu7bG70PJTI695tY3IMUf2Qew5c9gwnvOeBRjNyQB3O3nejiD6uMgGfafXjon+M3x+cJvjQL34Se%2FkmEDMmQGQJ0zC0ycGVMUAQWpkSSHxKPc2Lp8lhLugaVlURilIXqW1rpazidh3u2s5HYd4WDOB14a2wzzVjk1vdHUoR%2FFS3JeLrw3NyXVaVW1clxqkbYzJe6pNXZyhxqBu9cl72jrIQvNqXTQNp1IXkrJoG41yXhA436qmy6yNA3reYbDeLB3bv42FYd07ySuWHe2%2Fjamo3O3vUpd1xa5LCW9f5pi1r4tzbSteIrUFqdSvA8BVYXLpnendXW%2Fbahtzcke2Df7e15tQ6Gd84sxHBnXOLNZ7kjO0d86Gfy4sxwGnS7Njrrw%2FZAf1X8N98o39o9AOaOnvPQxq5TGb0Q%2FY1DzjryX0I9%2FZ85HX7UeI%2FRyCzH4LsfSeQNC8DNPCewpJ1E1TSC0XIf3Hp%2Fm6CO9+XQQ9rDU6sGo1HRHdBF2qGQ6BCpujmKk6CB2peicZCJaRemwZkmGuesU8Bn+VC3+tCxWqe4a8BM2zaMW8BE28ayBpkw2Uema8B6WUeqaFB3WUeuW8B+WUahWDBmB8aEWDB9W7u8B1WHMtWHBzW7qvepkFKJqVuDB1eVq7kpuQhdUbqvWFB%2FWkh4BJBLkGuL+jq4uKu7+pkuBRGc28BC2RGS2KBwMtKa28BG2wuh0MB%2FOxBwMoezKPOIBeq5KK0AB7kt2V2P+zWBK4sH+phQ+QhPU1O5GH2QhvmPer+E+Ry0+HEtGc+IOzGYOrGkOnEh83GG+58++AmKOfyImW+r8GOYKQGJ+UKeOxgCKimt+JOZO9+lOmm+GQIwRdO4sQIpaPhLObR7ep2K0bRzejhsUbR9ezKwsbRQuRGW2bRYua2QIu0o+S2sx3e8qV2sxyuk2tWsx6ueGo2HAsx2uA2KksxeaPWEcsxxuA2nWZxkekhVusxrqDWqMuxGGgevBfkdxvuQadxJW4a7xta0abxzxfxuWdxDhikmWVxyWmaZx2akkgxzcxxeB7SexKeqGEWmxGeqGwWqxOe9aixBeUSResxJeemnaUxYBTxH0EhemQ6QxJKf+cJJCSkxmFJ3RFm86bRSxWmTRS6QI0uWKTxfJjRQc0R%2F2C8M+QOF6V6S+O8K+aRj6sOPGWRBRH6gm36+RgK4mxRUmZRFRao0CVRym1RtR6m6KKGz+qktO+mFpqBjukSccv+H2EcMkFAgB1JtmFpJ2QByMkGkBJJiczpHmRejMERem9aKMqBwWKMhhemEWKMuhemMWCymhUePSpB8amaKMlBYemWmZtB8auWssVJA0MassrBoasZay5WJqHSJqvqssnBkhjWpZAhVuhZDqUhOspueZ+qvWmZih+qisaZ+KOxSZHKMUtWcZGSCuV2UZZZFUS24ZARq24upMIZ5Sh0AZu29CPpoJSSPOzpnp+KZ2zprp5KM5pmDpzOhKzpn++Gzpz2QI72Pej5iBFCe6P2VGsRZydGFy8+l6i+LGt6sp0O6+8OSpgKORu+eRaOmpkmpRoG4CcKUGRON+ymxpFOGmKGjkv0Uk3Qms2FBiK53msk%2Faj4BFJKJmYMwy2F60OikWdi14NFOikgVWU5u4NFSkuFW6l5NFXFvS+FzcEglFtkkiNFSUZu1MERNF3aLFGy7iZFUSOx3mKUiM2FgsjCy2VCCllJn210al9ukGJKPU+lQix2dJjFUSa0n2rSolllJmccWlFlRq%2Fa92yZ7FBJT2Tlyk2GxKKJalVC6GPc5m%2FlYyYQIUT5JlKkYVV0qlUSjWYV1MxlWGoVck2lqMm6fc402lOxYQTk8lFlRkdSuVfiClaMriuVASpVQlL2TAAl5kL2JSpVnFL2Oi1FzczFLVGJNFTMGVMSClKUAVuVcc%2FVpqkgQ1LA%2FVUkuV%2FVJ0OE41tlf040L2w1FlYMyUy1hG2FOi0huVIQXVaye0U1akrVClIcuVjVq15k4suVtVp1f0Y1lCm1ayLAc1vipS2Ftm7SuVMU1SH11UL2mkwVO5m6rkH1hWCVAqCl8UrC0VoBFlG0X1ck9AAlG011beWV8NpALAgVNuUNXFuKH1WN9khmblhN3upmjl7lCNxNkGC0tl0N8eMSv1kG%2FuhlJCUNSSNNelhlXkmlbVn1XNKlp1L1sW+V7le1dSiWUlayV1fWtlIcZW0tpuAqkWXCQN21ElTkoNayGkulDF7li15NVFM1raxFpFFlNUeF323AByMRYpcRs+9GiR0ptEqRIFGRYFaOkFIAQm0F++sFWOv8OOZ+ICYCBOBFkCqFd+Jpj+BtUkmwAlhFkgA+JFidFFQhxtBVPVGd+tTFmWI+bFHFISI+PFzc8dlZ0tTAAVA+IlpV4lGd40dVMlGdiy2VYyA+QtTl6VGd7ibVOlGd2ljWNORlg9plNObUzNRq7dtNg+7lRq2hDlfd3lQhTMpNHlfeXlLlXefldlrOe0QNU9n24VAla0pldecNc9Bl3akNTldCR9aVGlcuGNc9SljUYt0lktb1sVZVZuJKT1VdJmFqdVXFNutll0ISkuJ1BVHVkD+1tFNNWUC16dkuK1Bto11utEC1IDJtv9mD%2FVklGD6tutGDT1Gt1uEtp1h15DNKq1IDF14tstRuXkd1n9f98tItWu71kGSeb9zNL1n2mVQNAa7SDOUNrN19SVDNvOF9hNIjSNEVtN5NQVeN2N29sVbMG9VNRNK9%2F0fDS1NO6SeN7SNOdNYjrC495lVNzBbNkjnNA98N%2F1A+vdUN+BoWXDPsriA+rdq191DdStstNdjCp15d%2FFlDKtJd6tXCOEBd2ta16hSsidBDKdbVd90TOt5tcdQhp0IpU+9t35CRC+oO4OMpTy6RCpmRXtO+PtapMFRRcFQdp+0KYCl+EdxORpKKGFpp+4EdTxid6DQIYMGT5FAVAzskbV8DTxCTpVHVAzWtTVISszpd9VAzKidV1VAztdBV9dAzjdpVzdAz3jL9YyAzndc93dAzzjt9xzayg9jxbEI9TlCxLNljIV%2FMbEpjXlAJi92ly9bEuj2lUkbEPzLlmwutsV89QhyjXl09x9o9yhy0MjcVjxoLiV2ld9kLD9w+lkz9alOxpiP1ezdSpiJVWznjj1YD1VcSzDBV5doD8ztLUD7lV0+dx1cD2dpifVFt6dHLQNSdQhrAE1FttLOD%2FLeDFtSTakqDW1xDHLpDUT%2FLFDq1VDpijLW1tL9DW1AT5u1L4tvjpilVq1ItxLXDAt%2FLBLDjvNpigNHNxjqV8N1jEjZjxBCL6j0akLyNeNfh6NQj2joLuNmNTxBNtN2Nfza9qNgbhjmNSJM99NuJzzfDhW9z7N8NdjAzUN%2F1FzlNH1MWJz7jItBz79oWdSOz%2FjS1GzQTtDkzqzYTgL3FkT0hszhdOt61oz0thtkzYzIrozQzOFvT1tFEk+1GDtEpf5UpgFy+pT8pcOr6yp3tvtP6GpdTgdkKCFYCbExgrTUdpOQkrYIAAAstgE7EbMYI7mxAADLYBJJqQnvvSQYHuyQ1wnvUyQYXtXuwKnsvvYAPu%2FQnuXSQbpgDsu2k7ik%2FngQ4qFNJHFOu0r6Ar4AtBSA6B4iqiHvwrQK4zE6Tsw7Tub4QVVMrDuAbjATYeVCwSgA8BWh5B7jYBExEo+TwSQDmAXoWBgBwBmBcbsTWgAAeMOhA6YcHVoQgogMAaMpkH5k+UHwHPtNYaQnYgGQ7GA0nsn2AGQDHZgkpJQsgynaALHbH38MoUAHGZTxHlTn6R6+whwhyQk5H1of2u41Hkk6GdHKnEAjHf5zHrH7HpyaA3HOgIQfHGngnt8InOENtv2QH6YCnDQsndtJyUnUXaAynqn6nVoWnOnMOeRBnq+RnipJncn5nlHVnHgNnVHNH3QTnSXbn2nHnF6XHMODA%2FnAnIgQX2FIXgH479EXAkXMncnsRXXSnznrna8GnqX1X4K+nmHoFM7uHpnewBwBXiC1nlHEE9n5d5XLnanlXaXNX3nMOkn%2FHsggXwnLXYn4XnXinPX9tfXCXA3G3Q3KXM4W3Y3vAmXcpWHOX2RVTs3FntRi3tnK3Txa3g3XA7nunf5tXvnDXB3TXR3onoXh6EnEX53MXiP8XiX63yXmnD3o3QG43hnU773s7n3+XlnC3RXS3dnNHECwEN3THVXoPHHO3Og9XVyAX0P0AwXJ37XtEKP3XyPZ3qPNPo7w3WPoPOPz3E3HtU3763tX383ZHZPtnNHK31PFX7EIPnnHEjPsAzPl6rPQn7Px3cP4nrGPP0XopsXV3aPQPuv93dP6XuPWX+PFTH3M3xPP3Cve4YQUkyvXAgvavdv23PnsAe3evzXsPbXyR9ypvF3Fv53Vvt3LPtvj3YvL37t5TntLveXc3JP8vFHtnZXHAPv9H6Pm3o3DPQfIAfnifUP+vHPRvp3cXvP5v0f8fGPI3ovGXEv6fUv2+rv2f7vefe4yyRffvwPAfYPWvIAOv+3h3Bv4fttXPknV3fPjf%2FXqv1f7f9v4vePb3zvhPff33hXg%2FEETRhfRMKvJf%2Fvj35fMOVfNvNfYfrXC%2Fkf280fK%2Flvo%2F9%2Fm%2Fen2%2Fjvu%2FGf+%2FLPof1J7H9dwECM%2FkHF97r8QA6vQPjx0h6z86+EfBHvzyb65NY+AvaAft2%2F5PdU+a+SXjh2l5E9++l4dcEAA==
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VRLb9swDL7nVxACehMCv/K8dY/suEO2UxAUiiwnwmQpk+SmQdH+9pFy0HRBfdltcOxQJL+PHyXT4XcnvOJznue8nPOM53iVVcGryZRPi0W6s8v1Q0ejlsDvu3hwHg2+0raGeFDQGKUiWiKCDnDQda0saJtie6/r8V3xJR/Dz6BACXmAcNBHfLiThc7Wyr8lgrNS3RWfwZy13YOQ3oUAzkONucRSjGGN4ABWPRLOdfJA+dZFQI8FlCBAOm+Vp/xyDPdgu3aHya6LQdfqWky6zsaQ1kmRVMYE0q3R692JCktnujaVrrC0a9UlqxXn1AGcRFSeJIiA9qMKZCNQwFH4CK5Bi9iX+O8dtVuDsnVCQEgHAC3umFFvQKm9NLiraZGUIYuzfWmSskZRUTuL6mo8EpKK6r7px765oxFSEea62YQk/tQyKmi8a1OuUU2kqmRHd7xoyEA35EJteKAWa1NZ/NG+Hb0KYQl7ZT1qXu1ExBeDqgT+fbXijTBBjTY5r3jBs+1ow3LGWYF3zravTLp2p9nrhl1xGGLb0TMLnW9QOVs+v3DWHxrarJiz5YYI8kSBXAty5FdHmZGjfOfIyZG9cxS3kPIWsrhxTG45puUNx2xyA5nPbjIWi7+kv7W17nsM53bnDPVYERUmXTfl4RPjBXGSjOlHkbyoMFR+HCK+4uPQFEOTD0PldJCwnA2jFoOoKhtEVfOhjvNJNhwqhkKzqi8lPI7Dw5qcuMNG28v7RNbX3jwJY3pLiv0lXCujonqX9EsbozwlBCTGAv2sNl60qnfQfLSut63bdWb33pN0XKC19krSwPbLozPnfb94GY02Vf/d7a/Zv9s4ajhFLyP2xNKNZ1LwcjtKi2xwvgZfyv9i+56o4w0SSGcbo2XEL8kf
    puzzlink: https://puzz.link/p?battleship/6/6/213013301312k6w2r//c
    text: |-
      # genre: battleships
      # solution-code: row 4
      6x6
      . . . . . o
      . . . . . .
      . . . . . .
      . . . . . v
      . . . . . .
      . . . . . .
      # top: 2 1 3 0 1 3
      # left: 3 0 1 3 1 2
      # fleet: 3 2 2 1 1 1
binairo:
  answer: '[[1,1,0,1,0,0],[1,0,1,1,0,0],[0,1,0,0,1,1],[0,1,0,1,1,0],[1,0,1,0,0,1],[0,0,1,0,1,1]]'
  files:
    yaml: |
      genre: binairo
      grid: |
        . 1 . . . .
        . . . 1 . .
        0 . 0 . . .
        0 . . 1 . .
        . . . . . 1
        0 . . . 1 .
      solution-code: row 3
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0BmAjABwBsxAZgEZoBMuFAxhAJwAs9IANCPWgDa8BlMAC80MYiy4BbNABcAhhHkKYoBAFdemGCADqSWWgAE8owAYjAewQmj+I2AB2RtADc0CAJ4upyWd55+ADoAHUd8IKMAFQALdGM0AEd1eV4jCDA4MFkMI0c3DyMMBUcIPLQAD1kjWUsXeXoYq1kYwqdbBEsAdysbektedSlHUMdqSIBRdy8jTp75UpdpgIGh5xj5XM2jKQXvMy3c%2FAxIqK66uYwOXprzo37B4aud+W8qGtai+RlRgVXZMCWZz9CBoaCzbpGXCRADiYHcH2MGSyOQczmsoIQ1y0ZGqtVmmRi1Ws6W6ji68gQEFGYUQKHQWHBcDQjnQAF4KE55GBOpwQEoFNgNLwnHAdBgBpAjGQEN8xFxHNZug8YLINGhpBg4K5UpAdAJ1BBLABrdQABUU9wWiuqjTQ9GNiJMjgwXUK+JaYFyyHUwmEWiCIAAvlxArwMDAANqR4Ah2MceOJuNBgC6HBjyYTmaTaYzWfzSazucLJeTxezFaL6dLBbLae48mZEegkfrIvyzZjIApnjNlicOSjkbMHGIueIo%2FHHDMuZHM%2FTI7H9Ye1h0AGIzJut3zPQ6O82WEERyAFAhmbIdGHsHSIBG4%2FydABZbAAVgi1DsxDMR4AMth8OMhCft+ZjPtQxBBB++Bvr+%2F6AcBsHgZBn5MEefIrgg65btuXC7sa+4wBEx5kGA%2FBYdhZhkGQfICvI2BkNYUg6JScxGNg34vkY4ycd+xDmEELDmDulLnjoljTLwrw0codGdFol6WKCwb1uJHiSZ4nagDwjiGJhLYcRwEQvvWXSQC0MDHq0hIXtAx6GFUOj4HyDE6UIogwLgADsQQTtwAyrrAG4UXyxSdMaYiwIq+QhWqJpoNgpkQOZtlcC5sgJWg1k6BQAxQLhIlyGJElSVwtFCgMEUgI4QxUJh97abpUZGRw0LGVwiXJZZmVwESFm4ZUNkgE5qVArIbkRV5Pmhv5ekgEF2ExWFlVRfKIChXFCVmTEfUgGlGVZbAOW8HlJ4FYNqkIOp0mCnJy01R4wYJtwLKNS23HTkEbXdltO1WT1Nl2QNOhmM5o3jR53m+Rh5ELVw63hToK2LRtHXbSlu2jft%2F3ZblwlnoVsAXVdpUyeV8mRfddVPQ1D1vZ9HDcSZP3o39vXo%2FZg0gyNrkiBNkPTbwAVzRRXNrbFCORUCq3w%2FFqM7XtboHSAR0naeomE8VnjXbJFWI5Tj1aS9tORq1H1fXLLPdWzgMObAotpeD0CTVDM0wzhYtLYjUvI+Fm1JWjxGY4r2OHbj+X4+dmva2Td1SLVBvPTpxum61TP+79VsA%2F1ttDaDPPuU7%2FN+YLs3ze7Mte9FcPi7LzOBzpWNs8rYenRHRVqSV%2FKk7detxw99VG3pkaHi+HAvp9aedVwrNZyeQOwMNGP53zU3F0LZebj7y3e9XS1+1PS%2FpcHTcq3j6sgETndlT3FN91ThtJ0P4+jxxk8B9Pmc7RzwN52NvMQ6vaGgURZb0rtLGu+936H0boNU+4dz6Xy1iTG6utb7xwHo%2FKMz8OAjzfhnA6NtBqLwdv%2FQugDXbAOCrvOKYCt6QPlkHT+odjpnwJhfKOyCdbkyqvrVMQYgA===
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VNNj9owEL3nV4wscbNQEj4WuFXt0mMPrNQDQpWTDMGqY1PbLESI/e0d22xFI+2lt8qxGL95fvPsMe7XSVjkT3zOJwue84LGJJ/ycj6nuYwzv48X6RWugH86+YOxFPDvVnoEATkYSz8FSA34irYH7I6+hxqVGo/KL8UYXg4WEZDKKWhkK70DHajgvNANxRcP3gCK+gDGHyhBWgKsOQft2qhTp4NUOYbnWCFkws5ULxHgIBzQ1wndQx7DwlHtswl0Nyo/BzFPy8SPSCd6qBCoJjjRYSiyoayXRhOtoROHUpMxfJWviXb3TwaNbdAGEYX76N/K9uBDkcac9VnYJsjR11rZHC06t4IWtcVRua6kFtIa/m295nuhHGbbPHYg32VbVjDOSpoF270xfeoqtOwtwuUuuzJ3sntRI1tdb/w9vbqycs5WkVTEnZxNlgNg+hSA/AFYDoDZYgDMi4HG03QALPLBlsXfjD8eN8mw67vKqGB4GgzPOBOWLvnHJpyO8krq+9FC9JzCs1AqRbVo7+kGFXp8IP2USqENBEfC5MTFB7631NkEhLfVmRRrU51U9YhEH/etjbRYh2eQlkej+jYtblm2LWfxz5LG/N9jajY19JaxC4tzO+Eln+yyuMg/bPWHV/pfXN8lnHhLArXReyVrz3bZbw==
    tatham: https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/unruly.html#6x6:BHcbdCHaDb
    text: |-
      # genre: binairo
      # solution-code: row 3
      6x6
      . 1 . . . .
      . . . 1 . .
      0 . 0 . . .
      0 . . 1 . .
      . . . . . 1
      0 . . . 1 .
calcudoku:
  answer: '[[1,3,2,4],[2,1,4,3],[3,4,1,2],[4,2,3,1]]'
  files:
    yaml: |
      genre: calcudoku
      regions: |
        A A B B
        C C D D
        E C F G
        H H F G
      grid: |2
         4+   .  6+   .
         7+   . 12x   .
          3   .  2-  1-
         2/   .   .   .
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0AWCAjAGwDGRATAOwCsRE1AzAEaUMgA0IJaANjwMpgAXmhhFcnALZoALgEMIc+TFAIArj0wwQAdSQy0AAjmGIYOGBmGAZggD2kwwUMy7h3IbAA7Q2gBuaAgAnobcfAB0ADpeBOGGAHJuZhZW6MhoShiePib2AO6Gdgihdjxqkl5RXuRxACoAFkbJllnevnIk9YVqMjzeaBChcnBGknIA1kYyjYZe5UyB2Z4yWSRFXoHshkwh00Z26QhKYHY+GPV2eZWGAIKm5paGYyFpGVZtJiTDaHF3XyOFayFDahXg8QwYMCSZA8EIXHgQVorWbzQJ1NwYNRMGRHEhWIr3PyQNBbDDyBBWWwOFwzHhyBAjYrNGRVfilHonHxrCBoaCGfKGGqGADiYACNKaD2RbSKPIQW001isrn55nq+KZly8eXpECq0UQKHQWD5Iy86AAvF8eCQ1BA7OM1BwQIp5Nh1H0vHBtBhSpAbEdpCAAL6cMI8DAwADaUeAobj7ATcYAuuxY%2FGM4ng6n01m8ym00nMynUyB0BZTpHoFHS%2F8tNXS5767GQDqggAFOzeFbRqMABnYuBzEiHaYkfZzA4naYHQ9rpSK2gAxH3V2vndMwCRxhssDBcOEByBySMZNpw9hDYiQ4nW3IO12vD3q%2F32OQcwQ38n5zxF7AV2uq4bvUW47pgVYHkeJ6yNodgBAgdJBM6rpyO6pSiLAOp8DeoBtp23ZVjGn7vmm5Bfj+f4gABgHAaBu4QYenDQWesBwYEiHIUoqH2Jo2hYTwOF3g+BG9mRBA5gw7DiRRCDLoBQFMSB270fujHHvSp6wfBHGcChaG8ZhcjYfGQn4U+hFRmRJFRpJ74yXJ8m0cp4GqVBGkwax2n3pxbo8Rhd7GbeeGPs+MZkQwEnsBF9n%2FvJfZOWBe7QJBTHuSxIBsQh3m6Vx+n+fxgnBSJL62cO5FhgusmxY5il0S5yVqcxWnsdlLq5X5fFGQJJlFeZvaSRFY5Rd+FW%2FlVVFxQlKkNW5DIeRlXlITlvnoZ1gW4feZmhVGn7TjtUkjVwlUOTRtXOUlKXqXN6WZTpbUrQZAXdUFm0hRZn7iWmxGHWsY0neuZ2JQxs2aZ5LVLfd3GrYZ62mW9vbfV9w0xRNNXHkpQOual13NVlEN6R1MPPRtwl9S+n6Dftc6jZR1EA+jdUXY1aW43dBPQ09hWvcVYXsHtYk%2Fcd1WnQz53A9joMLeDPlQ49BU9dzZO89Z4WC39wv05uYtY1dku3a17Ny11XOk9tqukYOau05NgPTZdTVg3jMt5WtxNwzzNl85F0k0+NdMKaLmMzRL836%2Fj7Uc%2FLL2mxZkmfZ7dm+%2F9Ada0H9ss47bMR0bsNQLAACy2DULE5CGAAnEQh4ADLYAQNQABzl5XfaF+Qlel%2FXlDV7XDdN93bfhKXBB9tQh7Or91to6n02xEe1hgNhGurtY1jO9YRSSNo9ICtgfbhNQTj74Ye9EMf4QePFIc3YtzuE0dPIhqWYeEaA3BPoE0Z7wQlB84e9elnkSA0wYBHkaGqFiUE0AAA90q4AANTOnXk+QQIgYB1zUhPP2NsQBknsJMbQXhTiiE4Lgh0aBsCAIgMA6AkCYHYDkF4TolEyT0jPJwJBMgKFoHAdoJgpQoBX1ZgbbO%2Fk1gIA2MUAwMDBJvwMFVfs4Rv5vj%2FgAoB9QQGcDAXAdUGjjzQPSkQBB7DTgyBQRhdBR5MHJ0vjgnEZCCFEOdKQyYFC1G6KkZwhhTDxosIpIgkxXCeGwD4QiDcGcpZO2WrLUR6xFgeJkWgd+8jYhKL3n2f+nBKHUNAdw7RECmL6O0JQIxIAOFmLQTUSxQtUYi2cf5QhGwnF2JcVk9RNCCl0K8RcHx5I2GlICXkXJOjgn8LCTjTOwiHoxPEXEwpJlZEf2rCkn+lSMmtjce0kAWjhm0PSnXAA6%2F45BwhzGVKTkvGxdSHGNJIc08hrT3H6PoYw7pPpelHM4YMoJIAQkCN1qHG+USXawDERIlwczbwLPkTUVJKjMkbJyUE3Z2g2DGOOag6AFjzk1Pplc2ADTiG2LwfchFHTPEvOYe8tFnyhnpV+WMvWgLIbAqOjMyRELX6JLkdGGFKy4XrKoW0xFeTHnSNgOQQASEQfPKZis5R11Y4oDnikABKmnEtcYK0V5LvFvNYR8wJIqRmhMERM8OUzzyxPZdI+ZXLFmWUUT%2FBg%2FKHmbO2fkvRYqQAECldSmVWL5WT1qXc65hK6kauyWS55OrYC+L6Rwg1wyfmjJNRErO5qQWWvBdayFtr5FOthek1RmrXW0q1docgAB36VJyKkYOqf7S5wb8WONueql1uyo2vJjVS%2FpT4E10uTf86+0sgV31BbM61yZgxAA===
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=zVNNb9swDL37VwgCepoQSLLz4dyKbd1tO7TADlkwKDadCJWtTJabBkX320d9FMmAHnYcZMEk9Uy+R9Hjr0k5YHNWsXLFOBO4pFwxUaO9nMfN83rQ3sCasNvJH6xDg3132gNRpNV77UnnbE8E8ZZURA8EnsCdSQPGzG7kJzEjX20GOjiC8mMAKeLsiVhHGmumfghIOSMPB0jQiAHVHIidvNEDtKRReyC9egTiETVM/Q5cQAVwY90A7kZ+JLtzPLZHcMprO5DxYE/DjNxmCr06ZxqJRcgaTmN22xE7QKRORt0fzZkcrGnHWCNVRI6WjNPOO9X4wL/VT7qFUHr0yuVmBApGuT24VDbIu0ehkVFjW+xmkI+Kv+inJOgi27o2aTHQ+dBVp/eHVAulnJRrQzp89k63RwfjuCZ7GBySuGuUaabWPk7s290d65QZodjweL98W2yooIxK3IJuf9MxIunvGK63xQtGXKcaoOuXV0aT4Gv7Hh1aLiVdb2j1gTKxZbRc8eAuslvxVXCXb65YBFfIHxPn7TIHqyoEy+zNYz5ESCnkWyx99lcsFYqZupgJeY3nfmdNoCVrPJ0zqhx29uc9ZTKch9FJCoL1OQBXc1ZjfcloXTHBy2gKLpkQItsl2jLbiBEZIxAjM0YgRiZMLVmdEHV5lbqeJwvLLXIu/Mm4vNTg1aUGn+e8/MJDiMwD6Z+UMUlImNRktWDAw5swDDxqY8AFwIjNwJ6N8S/vnOohBXDSXG+TPdjdZHbXkdi7/GmrHTRhXpN7tOa8T85rUWykYGkt3n/jrOE8vRb0mca9KZlk5baIDv+3Sbu+3nev8n9ry3NQvMEEjR06oxtPt8Uf
    tatham: https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/keen.html#4:aba__a_5a__a_a,a4a6a7m12a3s2s1d2
    text: |-
      # genre: calcudoku
      # solution-code: row 2
      4x4
       4+   .  6+   .
       7+   . 12x   .
        3   .  2-  1-
       2/   .   .   .
      # regions:
        1 1 2 2
        3 3 4 4
        5 3 6 7
        8 8 6 7
canal-view:
  answer: '[".#.###","####.#","#.#.##","####..","#..###","###.#."]'
  files:
    pzprv3: "pzprv3\ncanal\n6\n6\n6 . 7 . . . \n. . . . 7 . \n. . . . . . \n. . . . . . \n. 3 . . . .\
      \ \n. . . 6 . 2 \n. . . . . . \n. . . . . . \n. . . . . . \n. . . . . . \n. . . . . . \n. . . .\
      \ . . \n"
    yaml: |
      genre: canal-view
      grid: |
        6 . 7 . . .
        . . . . 7 .
        . . . . . .
        . . . . . .
        . 3 . . . .
        . . . 6 . 2
      solution-code: row 3
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0AWAHAMYBGAnBMQKz7H4T0BmxIANCIWgDacDKYAXmhgA2XGwC2aAC4BDCDNkxQCAK6dMMEDwAWctAAIMAe0n6jDfVO0GO3DJaP7xMgNYGZ+wjIB2MzgDoAHW8ARn99AEFPLk59AHcwK30PbxVxYjQEfTB7bzQAN0zDXQg0CCDvACZwqNT0osIjFW8peysDDBKy6LtLXSlsgYw0TGTOI284QfsEIzjk7whPI04073CAVW9OvSXbTnticcIXPoN8sDQ4ioBmcIAVa2LdnoP9BiMEcTM8zx8%2FFj6ABWRjAeSWGEgBikjkhpQquHCADlHEcjCczBYpHFUQBPSw4172HJjWI7UrlYI8FYqKRgCbLUrQfSzeZ3fQAcTAhTO+nUkyS5n0aBkhG0LOamOeFKJgLBZgQpQQgM++gADNksdZ0NlchM0BVgogUOgsMy4GhvOgALxeXycbAXK6sEDyWTYVScMFwTTGL1LBgIGSSF3eT5zRqcGBSVRoCQYOD5PyQTQ8FQQIwuFQABTkf28YYGYrQGPaCwwcSKML6JOQKn4%2FHU%2FhAAF82PsMDAANpd4BtvssAdD%2FstgC6LF7I8HU+H48n04Xw+nc6Xq5HK5nm+XE7Xi%2FX4%2FYMgtnegXYPXryJ97IDiMlx2dBLSvXbVLGEc+Eb4%2FLDVc9fv4nV93wPSNPk0ABiNUoOgl0rDAE5LxPRFXxAWQEAtKRNH2bBjQgTt+1dTQAFlsEoMJKn0EJhDVfw1QAGWwEJqnwSjqNokjKmEfwKJCMjaIYpj%2FBYqiaPo7BOO41jSFol1QIQCDoJgtg4IQzATzCFCGDAbgFMUtUGAYF03RkbAPi+TQZAQVl9GwGjKH0ap7Jo4R1X8XB1VgyyMM0IxCgQTg7yMhQTNmdQsKMUpWwPXzMgC3Er1ADgWkybs7J%2FfxKAPBIICsGAUOsMA4G0TDoBQqQ0AADxKkBhBdD4Wj4QQYBuAB2fxP3YFYwNgSC9JdDAY0zIRYDDPJ+sGtxsGy3LSuUrzpB8vy4qC91QuGkA6gyeSCKS8r5NPNLHKyyAZvytBCuKvLlMq6qWrqiYpEa4bWva9suv2kBesU8bZjcTRRqENgBt+tAppO7QrtQ+bqpi%2FzArYYyPRWdbNpSnbLT27swkoFhEUythpoh2aQAKoqSrKm7NDuth6segRnrajq5N076gYmlH9R+oawZyomyuhxbYvh11gqRsKRrSLbW0HdgMZS088ZYbHjt5yHScu4nyqqzQbnuhr6eaxm3vGD6vqUkBgaG%2F7ObZkGedOub0IW2BYeWhHRbW%2F7JbRmXdvlrtKAylg7nxm9wbV86ychrXqtqmmHqew3Xs6k2WfNy2%2FpGm2LfZ+2+cd7yXaW4XEc9iX6m2325f2gOg8D0PCYji7yeu7XYEqPW6aa6AXqZ9606grnM427OM9BxvNYFouhdxFaQuRr2K6ilsgA==
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VNNb9swDL37VxACctMCx87Xciu2ZbftkO5kBINi07YWWeokO2lQpL99lJS2WYBedhtkwU8k9fhIQu73ICzyBZ/zfMlTPqGVp1Oezee0P4adXta97BWugN8NfWssAb5pRYXgTIdgauhbhBKVctAb6MQeQUAptFDjUfZ5Moa74IWj7Fvy6KHboQXpQOOBgPNclQ/NfOjFXZpB9y5Qx4CXDK3oQfbgEB0IZXRDJwfWHEFoCjJq6PQYfui/bu2UKfeB7CDx6HPlY7i/5a6N7cBojOJH2Sf4ZaQmt5NULdXm//7ydAzfzIXU13+kwyn8IpH00tRVZRuS1UujSV9FnfRqScBXecAgSqFuqDdEhaJswQ7a42ttXowkq63QemwspCBD6y2GXpJun4m+xsrqwaJzK2hQWxxl61DQB187/75e81ooh0mRhrmn26RgE8ZZRnvCts/MDbYWJbLngjG+3CZPr5bV05mzOCHCLJuxVcHmjFj8TaJYeMPizTBNbwyLYMjfDMv8hmMZSLMXw2vCTczuTt3OKJ99OqfAGWfCUj9/bhjPfLCiicVIj75EeKRxRFSK5uKuUGGPV0F7qRRaH+CImJS48EZqKzqMBt/tzkSszW5Qu2tL0HG5WkmLpZ94PD4YdWri4ZwkRTYL7y2u+b9jmhxN55ywRxZ2kfOM59skHNJ35/ZuS/+L9j36igsiKI2ulSx7tk3+AA==
    puzzlink: https://puzz.link/p?canal/6/6/6g7m7t3m6g2
    text: |-
      # genre: canal-view
      # solution-code: row 3
      6x6
      6 . 7 . . .
      . . . . 7 .
      . . . . . .
      . . . . . .
      . 3 . . . .
      . . . 6 . 2
castle-wall:
  answer: '{"h":["00000","00101","00010","01001","10001","11111"],"v":["000000","001111","001001","010010","100001"]}'
  files:
    pzprv3: "pzprv3\ncastle\n6\n6\n. 2,1,2 . 2,1,2 2,2,2 2,3,2 \n. . . . . . \n2,1,2 . . . . . \n4,2,2\
      \ . . 3,1,1 . . \n. . . 3,1,1 . . \n. . . . . . \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0\
      \ \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0\
      \ \n"
    yaml: |
      genre: castle-wall
      grid: |2
          . b1v   . b1v b2v b3v
          .   .   .   .   .   .
        b1v   .   .   .   .   .
        b2>   .   . w1<   .   .
          .   .   . w1<   .   .
          .   .   .   .   .   .
      solution-code: row 4
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0BGATACwCGAbAOy4AcAzPvgGY3lXEgA0IAxmgDa8BlMAC80MUoU4BbNABdiEYvJigEAV16YYIACIJiAdwAEAewB2aI114mMaCEZsnkR2QAsEJtXDeu3lnjNZdAxTBiMMExkrPl4MdiM4EzAzOCNiLk8sUwQjCBMDMwA6AB0zXCKjABV%2FRxNnIwsANzRcgCN9My5%2FePSzB2bWqyy7UJNcmTlQsFk7XgZSs3xKmssnF0HctCDW0OIrXjU0AHJQnn5KgHU3GYDDzEcwSxSMSGfZBOJ+ozbeDIBrA5HMZqWZvRY0SoAQUaaikbSGXC8QVC7jW9WQpwisjQyF6DE8UlMFhi%2FFcJj8lgsAA8Pn4lEZ1GZ0jZUkYZqFPMZxlYTIcpMyUpS8mB0FxZGBzGF2bN0gguQlkMQMLI+gBPUxo3LWYGfUIMYi5ZXC+xwNCLAR80GS5lIiBoaCMgpGQiVADiYBaws0qXc0rQGV8KvQsm60rRdQa7gZTL2rLSMwSBKiMSC6HJqeCaASQvG9oQCR5AAZ2eEtc9QmZzOaymVECgQhhHWazOgALxcZWyTTYAzEfgcECKeTYdS8FJwbSRccOAnEGSDqtcpG8GDBI7SDBwJr9yDaARqfL%2FNQABQUVi+VdV3TQXEBEa+GAMQ1kFPcYFCyDUwmEmiKIAAX04c44hgABtMDgCAqD2BguDoIAgBddhIIQ2C0Pg5DUPQnD4PQrC8MIhCCIw0j8JQojcOI5DuGIM0MHAmjxwsBjoEgkA+zVE9khRcCwKLdhSCw0hBOE9giywgSJJQgShJoldxm0ABiItVLUwd3zvFjWNdASQHkBAzVkbQQOwesIAY6COOILieNmPiBNwLDcHYJz5L5RTYBUtTVI0m4tMwHSij0gyjO0EwWgQP41UHYdiFHPkxFgPsByszjuJSey2P49h8Gc3LEPcmwEGUnzfM4TT%2Fm0mBdIqw0wtgCLWmi2KlHizxNG0FLVzSmyMt47KBJofLhqKzyQG8ny%2FLAAKsBq4K6sMuRwsilrODihLOuS%2Fsetg6zbMy1iIPwVysJoU6xpKryyqLabZqCkL6uWxrVps1qRw6pLrNSvb0rso6wPOpyUMkNzgI8q6Jpuu6qsC+bHqW4yXuat71razavu6wDfr6%2F6+PO4aQfYUbweK0qyph6roFq%2FSnqRkAmqi1Gh3Rz6up27HQD+w78fYQgsMkfnLvJqaKv82G5uphbacRlaUZitGPsS9mfq53GeeyyRCbAgBWYnCtJ8bJvUsWZolh7FoahnXoVlmla277drVg6BogwWsL1oXDch43yv08WqZp0Lnut+X3va5XttV%2Fb+qyiCXOBsCXLy4Xrop037vhy2Q8Zta7Yjh2sd6l246T%2FWUJcr3uAhkWTf9s3A+l4P6dz5mNrZqOnZjvHssr%2FKdYN6uybT0X68zqWEat1vbfbyPHc57uNfj9gB4r0TU6h9Ox%2FNrOZanm3w4xlWu+512wJO6Tz4u73a79yrG8nnOD8VgvMY54vY4Bgmzr5weFJ96GGcd4T2zi3Z++cj6dwXqfUukhL6gz%2FjXEedd75wxAXvJ+YcX6QPnh%2FHuEE9ba09og4em9R6oMlkHOmcsmYz1ZnPIue0oCwAALLYB1hUfARh6C6QADJ4GWFQbhRBgpsPwKQIoXD8C4B1sFfhBAihCJ4XI7A4jJHcJoJCW6N9kF3wDmgioekGBgAHLoosDAGCHwYOMKQ2hDRciMNgIsRQdZGEhK45xpAjDOMIN4jS1Dka0MPh3au9pAI0TUP0eWR1QCBBxFdfiLjXIuJogYSA7gYAuRAP4MAPgkZZLaACRAyIIAAGEkFkLUhY%2FxstYCRPzHnWeDsMBuAUBOBecTWjgWcYQlJnA0kQAydALJOS8mZM4IUu8xT6nlNIb7cxljQHaHqVgiBISWltNSB07Y8TulJNdKvDi6S3DjOyWgXJbh8kTKKZ4GZFT5nVKWXUqJQTsHrNaRAdpVlOkJJ6SvPpRzBknOGZwUZlzTmTP+NM%2FosyjY3UeRg+mKzXlrLnhsz5Wzvk7K6WxZYesempOOacsFVyQCQuhWU+58LFmIuWS8xp9DmkfK+XtH54F3HiQBQMoZIzzljJBWSm5JTYUALKgi5udKGlt0ZV9dFXyaLTxidwbFvykkVGYISoFMA9Iku1RVNAtJtC4EHNYoIQhRAwBoK6SQQ8jYWPtTS4MJh%2FhfSrBYQcTqXW9iJdAR+YDVlNNdXCBEJUsU7FVXrCo5ByCaqGTqvl4LfX6sNbAQAyYQmvMLIc1SUrVFBtf%2FZSDqEWetddWD1wRnVoG9VqpNtLAkMvtkG+EXSw27LYn8yEGr+k+vjRcpGIUDX02NZwU1WaRA5utToiaRbHUVpddoN1YhOAlurXGp5ocUWBoXcGltrKVV7N6dG2NwLe38oHSmkA6aR2ZuzZaydtqfYzvLZ4edsBF3Psrauk967p7BLnmYHdoa93hoPXzIoXbAVrrOX2vV+lB3aHwBms146715qnUpJ9y652lvdVhl9VbuXfrrRuhtr9t3NqA7E%2Fd7b9lFCPd2mtp7E3nvplekAo7b3QFzfm+5mGQAloXWWvDn7COwYlfW6VjbyMhu2SBmjetZEQdE7W3VtacQXpoEhsdFquP3oLV5PjAm31Cf49hr9YmAkkck2Rt9gHZNtsSQpujMaGNQdUyx7QbGOMod02hh9hai0ftfSAd9wmvXKb9TQ0jOCAMUfszi8+STnFKZ7aChN%2Fbk1Dq05x7j6HDPYcE7h0z+HzNqcs7+t5%2F67OtoS3izl9HINEfc5lzz2WfO5f8wZwLYWcNLuKyJ1LxGKuoodrFmTNWEmQgkJyw5EW0swbU%2FB2AiHr3IZ0x1%2FT07uv9eC6FnbBHBvias3QqTtm4sTfZZIi+XLBvNbgxewASYRtfW3p3j22jMhZMyuubQ3wFbrO+N4DDmptaxu4x+bZ6WuwGHexm97XXtzMAftwrfXvuHfK39mV0nd1Ubk4DK7xMwdufS2JpbIBAAJhM9idfnNvzKC71+npXIsSZOzZkL1WgcJddNN9xx7YN3fU1l1b2nqc8cR1vD7e20fg9+wGrHAOcfKrx66eghPZu3ZJ4ti9lPhc5YR3CiXBXjNFel1Bo7w3%2Fvs%2FO4hACQA===?setting-toolpen=1
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=zVRLb9swDL7nVwgCil20wK84j1uxrjvu0AI7BEGh2IwjVJYySe4DRffbR0pOmnXbZafBMfSJIj9+pBj774N0IOaiFuVCZCLHp8wqUdQ1vsv4ZuNzq4KGFROXQ9hbh0BcOfnIrAHWaOuhZdraAwt7Z4dujyvawQQHntkd87anvdb+ovjEOqtMx2TjrMdTx1r7aKYXxVU+ZbcYF4kMPIBjWydNs4cYJU07WmMgxNAeIHimgge9I4riNwoUAc4ziTIH+OCjiin7tlcBoskzrYAp41WLSzhm2mrZ3I8Odgh0SvzllF0yM/RbkmEHg8nDmA+5fYBD1Lpztk+9wWws2Ohk4CnSh70MzA2GSW2xDyieOftI1TRWD71BMdG/VQ6aoKyhDpKXdOhHDAfpA6p8Zhb9XFIZhXu2k44Wioe2i5pvkDXSNLbFK6Rc1ZR9UQ+QtIPpwp5ygGz2WIOD0MT9sbKTYn+SfCoyXTKVmBAdoH7rWnCEsaqMqciFbsozg20hVfjrnGoPOCF+xTowFHvdYGUaPj5KrcXX62uxk9rDZJ3F6cw2kzXPueAFvjnf/OCN7beK/1hzrbC7XJSbyQv3g9vJBvjqhRc1X1Xov0jLMi5lFpdqHpcZnb0Kni71GIR57kouKIhvEsF705JMxbmJiNe8PDdRkneBs0UKLN5MdZ68sLZ8NM2Ld6aTxBvUiBv/3G+tJr0zyjETPI7H3Q0XBTlTR5Inoc/kmBeVyMsZXxXYvmKGuB5xjXiecIV4NuLZXOT1YsRLkc+zhGu8jXme8Bzx4ojxC7IoEi7P+EvkKUce/NLk5XLEyFmNnBX6V/VbrvqY60zD4siPVdGIpPoa2Y2VtqAhwLFeNNwrrcGRg8ceYVt9/OTtnOwhGWgue5uwsdtBb88tsaVj6OnvmLYHq5+7tHmdTNbUztNT/zvGEccZfp3wJx7fdSkKGuu4yX6Z7vOh/et0/HES/rf2PVHFayRorNlp1QS+mfwE
    puzzlink: https://puzz.link/p?castle/6/6/a221a221222223f221e242b131e131h
    text: |-
      # genre: castle-wall
      # solution-code: row 4
      6x6
        . b1v   . b1v b2v b3v
        .   .   .   .   .   .
      b1v   .   .   .   .   .
      b2>   .   . w1<   .   .
        .   .   . w1<   .   .
        .   .   .   .   .   .
cave:
  answer: '["....##","#..##.","..##..",".###..","...##.","#....."]'
  files:
    pzprv3: "pzprv3\ncave\n6\n6\n4 . 5 . . . \n. . . . . 5 \n. 4 . . . . \n. . . . 3 . \n5 . . . . . \n\
      . . . 5 . 9 \n. . . . . . \n. . . . . . \n. . . . . . \n. . . . . . \n. . . . . . \n. . . . . .\
      \ \n"
    yaml: |
      genre: cave
      grid: |
        4 . 5 . . .
        . . . . . 5
        . 4 . . . .
        . . . . 3 .
        5 . . . . .
        . . . 5 . 9
      solution-code: row 3
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0B2AxgBwBsAhrgIynEBmALPmgKwDM+IANCIwDY8DKYAF5oYxOlwC2aAC6kIpOTFAIArj0wwQ%2FABby0AAgwB7aQeM0DMnYd48MV4wY2kAbodIH8btADoAOgB2FL4GAIJeaHwGAO5g1gaegaqSAEZoCAZgDoFo7pkYehBoEAGBAEyhEclpGV7GqoEyDta2UfZWejJZ3RhomIk8xoFwPQ4IxjGJgRD1PCmBHGPmMYFZgfjzxaUGuvqzdg6pQ%2FgA1p2GrmBoMWUsoQAqNgaNhfuRfA40xgiS5rleHxLABWxjAuVmGEghhkTihxTKdFCAFF8gBPIxFEofHhZByg8HY2EXAwlOCGCwkxCQAypDFvbY4jBLeEwuHQsr8YzzGRgYb1YrQAwTKb3AwAcTA7hJGhGCUpaFI+B0wsa5ksDOxhyW4PMCGKCCWPwMAAYspZWug8QZAsM%2FEEgtSIKhMBgheTAugALzedycEAKOTYNQ8cFwLQKQolf22kX4bkwGRqNBSDBwVykUNQWD8VQQYynVQABXkgMCtu6yrQZxJpECGBidWJ1myBmQqiEQg0vhAAF8uIcYABtIfAftjjgTqfj3sAXQ4o5nk6X0%2Fni+XG+ny7XW93M53K8P24Xe83+%2Fn3FI5Iww4vodyN+go5AMVIaKLYKaj5HJo4JrXv7ELOF7xkMCBaAAxDQ0Ewf6LZnA+j6VL+IByAg5IyFodjYE6N7ji+b4fuCzTDkOFB%2Fmu5FASB3I%2FJBMGwVw8GnIhMDIUxpDobIWHtDhSAQHhk4Ee+n4kU+Q7lBRC6SdRA60eBsBQQxNBwToYAIa6bG+ChaEYTxfB8ZAgmgK+InEd+Q4sFJlkcLJ3DyfRymqepLGadA7GoZxemwNhuF9kJplEV+pESP+C4SHZoF0YpykqUxakaVgWk6V53E+bxfn4YFokWUw1l5ZFDkxU58Uuax7naRxXGYelBmZQFhE5aRxDWS1hVgY5DHOYlSGVZ51X6TwhkCf5JmNeZpG%2FmFQ4tf+NEdcVXWlT1yVVd53AZfxxnCUFYk%2FhwFBri1h3zdFIBKUtqEJa5SUVSlA21UN9VjWZwXib+5RHRwn2nQp52xd1N29fd62+Vto07U170cCwX2w79nWMVdZVuR5ulpRtdXg1l41vftdBfQTCOLUjzHlWjqU1ZjT3Yw1r17UOv5MF9zPE%2F9JXIytd1rRjYNGRD2UTdDQELm1wFyQt7OXWTqN9ejVN8yNOP0xZU2URRbMQYQJra9rgPlSEKEYEmBZoNgkZ6AgCBvloSImvbBh2%2Fb%2FrGxMpxm%2Fe1akMgWipKoMiYTzCubfzyu7ar1m%2FidEtnVrOvx%2FrbmG1wrum+bpBvFbNuwE7Zq5y7Jvu9gnveD7sB+wHcGU4Nw3bYLeNkdZklzTHf1x7rJqJ7dycgKnRcW5x1torb2kO%2FnKeFx7hKl77%2FuB%2F1oMh0rdPh6R5HTeR0f2ZL7cJ8tQMwD3fdmwPWfDzno955fBdu1PuQz+Xc9Vw91O1wLuMM83a5WS32+xx3et94Gz6sfdOmch4j3tlfKBN804l29rPSuQca7PUhkLEcX9pIHXFn%2FNuADO5AKTiAyeYDLYQIvlAx218J632LtPBBj8kEL15kvOuH8LI%2FzXKFHBUU8Hx0AZzA+0Aj4kNPuQkAucqEwJoXA+hZcQAV3nvLFBtMXqr3EpwhcVkt68Mgvgruj4RG0LEdnCRl8pHOxkUXeB8jFHP0XljUOK8oYjm4QuPKv9dGKX0YQ7uxDjEZzIaYyR49e4kJsYgpR1dHpvzDi4ocbiEnYM1j4wRwCjaiMCYPYJ5jQmgIiYwqJL9FZsJVqRDxX1PFFXOqkmWfiMkBPATkyheTwlyMifYlhjjl5qPiRU9xyTW56P4QQtJRCGlpxMefMxLTqFhNoQUhRT9kExNQfXBms0vo6OqbvARdTDH+MmVks+kCx5zPye0wpnTg7dNKeo%2Fah0Fybx4Ts2p110lWJPsc8RITzltPvgwpZTDlGrNUWghuUcALfReTvN5KN6mfNIdk6ZvzpHzNkQC2xyzmE3Jpk43p6DG6PIkoM3BwyO4GMPoc%2Fu3zmlnLRRczFHSVmvzWewte2CnnQpSSMylwjqVfKaSi3JfyFmXKBUUhxeKengs%2Fpymy2zYW8t8QciZNKhWnOgZY9F1jxV2JZSU9+ZTxKSWJZJH6QzvHKrGQinVgqgnCtmQy%2F5XssXAuiaysF6yOHyokIq%2F+1r9lUrVfa5FmqLGjMZa65lOKVH4tlT64lVkLVkqtRSlVwbEVTPDa0sVTKrkGtYUa+5STiV5X9Xw9NNrVVZtpY6+l2qo0PwldcuNMrvUhV9dyy1NTA3vPGbWjVFCG2Rpdc2%2FVsbQXxo7eJctWyYUBqrUG%2FlIakUnOHVq0debo0FsnZ66d7LZ3yryimrxval39ttaA7NG6I2wN1fmlthbbnFvicdL6p7Xl9vhTWu1a6fkiuddu8d2KQX7vbYe%2Fan0uWfqVRen9ma%2F03pmSO+9d8d1Pr3YauJhKPpQvhj23Zozl1GKOUOlDm60N0MfROsD2HnGEvItBklsHF172rYh69dac2ioxRh2jHr6MEobkx9WBHU3nvYyRgV%2F66WUcRYsgTxSi04Ybua7+3aJNEb5aR9VDqeNAb4yB91ymX2qblcxyS4mz3aYzSuwd+nb25qM4CpTUrYkMYbsmrhmmbNwq5rp0N66KN3oU3q0DgmVOeYZt5rRMMF2Vqk5e39XHyOosbWO1zEXTPSrufEiQzGT0JfJUlhD9mkPcac7xh9%2FHsvubZca1x0LwrxZ5fBgLMnkPpa3S5t1kqum5dfYSorotfNfva0IwLsn63yb%2FYpurA2PPCYZiNoceVrPjdKx11dXXAMZeA1lkz9WvWQZms1s7G24Nbcm51yrIXnM1eM%2F13FS2E2TXi1yy7bG9nJc45ktLe2euPcO89tteXcMfcZhwImhH%2FM3Z23d7rVH5tHcWw1kt5FYZYK+4ln7ZWpu7adft3rMa6NReWxZTH6sYdabhx8irAOidA%2FQ091tU6IONZJVjmyOOSt4+2w5sNVXDPA762z8D4O1OQ8kjTvz36BcM8c%2Fd6rLOQfi6E29jRkOJC87Tdd+nqWldI7CzRhbL30fxKstzqysvNv8%2Fh4L4Lxu5vhdR+bk7nOddrnW8VvX9uDf%2FaN4D5HrvQfs8lwzL3LXbdXf9wOxXQvlci9V2L59g3zO5Uhy1XXkm49XsD4n53Ta1dp9ezOkcPuBkx++8R375XDeF+Dyb2rbuwdDYbtnwmvvc+1%2Fx7dxnqHm+s9LxbiHBMuXV9x73hXDendN5d6b1v4f28M1%2FOPqHrNYfy4dwnufTOQ+L7DxLlflPodrhl932zHH68F734PhfLej8a%2FL43df5FN+0+3wHxpQf99D5L1huTprhgmfnFpPnztPjvrPgBn%2Fg%2FsPoAWZtFhZBflgh%2FnLhNt%2FmRr%2FvfsXqnggenkgaRDbj5uAX7pAZgXpo3rAbgaTpFogRTkQaATZGgXbuQfHtAXJqFnAQAWTvQcAUkuvnlKQT3jpv3tgbNjQburwQQQweJBIOvhICwbHmwfnj%2FlQTgZlngdIWXqdkIV3m1vruwbfjARoQdloXQTIfwXoQMkoTXqIQjgPhIZobQTljoZzi1Ovi1LYVPvYY7iYU4WYS4cdgepzkzOrN4RAb4bvv4VwZIZhtoaPhChwMzAuIBJfnTkYWoXfgESTlIRYW4RjskefkUQYXnilsYZwQ9inkEWjh7oUSkY3O1HYXZgTojvPnEW5rUSESWpJA0VZBEWQVERwTNrEc4Xka4YkXKg0TJOkV%2FpkVgeoTkaLjUe7t0ZbkUS1gMSIS0WIYsaMYEeMcERziWv0Rpk0T4TsQ4eIfsbkfEfkZMRZIod7iUVvhgfMZQdkTccsYcV0ccflhsUkucZEZcX4ZUSrtRo%2FurkAS%2FnlA0V4bMW8aoQsZ8VURCfAQkXUX0gCQVAiYYUiR8TEaiSjk%2FtCadvCaNkCYMSCdEWCcnmiTwfcZiRDiLI0biWUX9lkYSeCcSVCXwS%2FlRMUZSdsdfq0Y4V8dUT8asX8YSjMXFkKVftJlcXsUSaHryZYS%2FlZCyRFGySoeUZybScTt8XcRMUyQ3NqQMvKRkfiUFlyXSTySPqaStrZF9JaXMdadNgZoaRKcaUcdtNmCAAALLYBMAhDlAGAUDEAmjaQAAy2AFAlQhA4ZkZ2kQZ5QxAvgYZFAIZMZcZCZSZUZJosZaZGZSZAAnNpP6DZlAmioqVwDQGAHwJBNWfbNBP6IGKQNgN8L8FoIPJMAYNgFGUwAYJUEOVGcQKaL4HQKaOLsYPkDwDbFwO2cGNyKID5MYMUH2BeLORkPOWiN+KAIwE0BkMOIOX+L4CkS+JANYDAChDYGAHADoDVDpGgAAB5Ux0D+jfBNCCAiAwAsC4C+AtRabNnM5aC2i5BUZxAQDXnQAgwYzbkIC7ltmKAdkTAaBgUpDpDgT4SHkyDHlPinkjkXhQUwW3loD3mPk3lMSvlUxMCfnDAyA%2Fmrn%2FmAWEYgVoZgV2iQVXk6BUV7oIVIWLkoXLnoWwA1BYUQy4X4VkTnnJHnnEU8V8V3kPlPnUVvlaB0V1kMVMV%2FkAVAVVnNkcViVcWIokW8WwUsoCULkBjCVoWrkgDiXHk4VoBHkKQSSyUhAXlmVKXkUqV8V4XqU5z0XfnCDMV6VsWGWfKcUQWmWKUWX8VznWVLl2UYW1DYVCRSVuX3BCHyVcDeXxXKWUXxUBVUwsDBWMWhW6WsXAWRV2rRWiCxXQXmVwVUxWXDxCVBgpViWYVOUZUuV4VuVIgeK5WXlNU+UUWqWoQ0UaXlU6XQAsX6U7LsVRXGUxV%2Fr5UtVaBtXIWdUrmpUSXOWuXDhMCyXZUKVjUFW+VFXPmBUgCaUgBfkVW%2FnzXhU1XVlGUOUmXrVxWbWwDbUdWoV7XdVpWSX9XSUnWwkjUbVcCFWTUlVaClmzWVUvXVUGXvUrWfVrWgLQ0JU7lJW2VA0OU9XYWzi9hAA
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VPBbtswDL37KwgBvQmBYydpkluxNTvukN6MYFBsxtEqS51kJw2K9NtHym6WBehlt0EWTD2ST3ykHX51yqO8lzOZz2Uqx7TydCKz2Yz2Iu50WE+6NbgE+dC1e+fJkOu9qhCCaxDcDto9QonGBGgdGFQHBAUlvUZ32dfxCB6iF4663ZPDds0WPegAFg9kBOaqODTj0MFdus624Zp6r1rQLQTEAMo4W9MpgHdHULaieNM19i77ElF3tKBtaTpmhlhtNfBsjSufI+9B45GvzUfwRMfOhuu4nfMNOItRCPP+dNqSN2hSTjr5zdmTETySjBNcZbO4IZwi+S6s6kuraq8r2P6VEPiCW+Y1SWq1s6StovazUir1m6b2Mo1BW1NDiRRVuQffWbZvSTWhvkLPtvOQgo5FeIwDIH18Ez1c1IvHEJZQo/WkeMXC5ffVSu6UCZgUafxM0k1SiEzIYW/eRej8TpUo3gsh5HyTvF2Q5dtZin6gZItsKpaFmAhiEWOxofR7BqZ/gMn4FpjfpMwyBvIrYHGTMs9vgXjt4gO4lLTu6wunZusM1zeZUeBUCuWp1z/WQmYcbGiOfSRbj715VMb0VqnqwV2hwRavgp61Meg5IBAxVRLiT7fzqsEe4Ek0rret23Zme43EOobUSnss+Wvojy/OnOr+cE6SIpvGH7hfs3+3abY0v3MiXkXcRS4zmW+SeEg/neynLf0v2vfKigsiKJ3dGV22YpP8Bg==
    puzzlink: https://puzz.link/p?cave/6/6/4g5n5g4n3g5n5g9
    text: |-
      # genre: cave
      # solution-code: row 3
      6x6
      4 . 5 . . .
      . . . . . 5
      . 4 . . . .
      . . . . 3 .
      5 . . . . .
      . . . 5 . 9
country-road:
  answer: '{"h":["110111","100010","101000","100101","100000","111000"],"v":["1011001","0111111","1000111","0101000","1001000"]}'
  files:
    pzprv3: "pzprv3.2\ncountry\n6\n7\n\n0 0 1 0 1 0 \n0 1 1 1 0 1 \n0 1 0 1 0 1 \n0 1 1 1 1 1 \n0 0 1\
      \ 1 0 0 \n0 1 0 1 0 0 \n0 0 1 0 1 1 1 \n0 0 0 1 0 0 0 \n1 1 1 1 0 1 0 \n1 1 0 0 1 0 1 \n1 1 1 1\
      \ 0 0 0 \n7 . . 3 . 2 . \n. . 3 . 5 . 3 \n. . . . . . . \n2 . 2 2 . 1 . \n. . . . . . . \n2 . 2\
      \ . . . . \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n\
      0 0 0 0 0 0 0 \n0 0 0 0 0 0 0 \n0 0 0 0 0 0 0 \n0 0 0 0 0 0 0 \n0 0 0 0 0 0 0 \n0 0 0 0 0 0 0 \n\
      0 0 0 0 0 0 0 \n0 0 0 0 0 0 0 \n0 0 0 0 0 0 0 \n0 0 0 0 0 0 0 \n0 0 0 0 0 0 0 \n"
    yaml: |
      genre: country-road
      grid: |
        7 . . 3 . 2 .
        . . 3 . 5 . 3
        . . . . . . .
        2 . 2 2 . 1 .
        . . . . . . .
        2 . 2 . . . .
      regions: |
        A A A B B C C
        A A D B E E F
        A A D D E E F
        G G H I E J F
        H H H I J J J
        K K L L J J J
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0AGAjAMwAcAbAMYECs5pAnFQOxr4gA0I5aANtwMpgAXmhikALBwC2aAC4BDCHPkxQCAK7dMMEAAk0cgG4BPAAQB3ObwwmIYA5DQmZAC0eJIJsADsZAexMIvr6SGAB0JgAiCHJmJr5ejuTcvhhoECbJvshOzoFqcM45iWg+6Na+AGYmGMHFVmwmcL7ecCZy5IFYcQg2vmZeoQA6XvjhACquGUHZCQZoPQBG0V7krhgNcl7ps%2FMmHSmp5T3SstZgMqncFUNeAEzjk5nZyHJYmDl5BSZocwimgcENlsTDseuRatYFu0ANZOfzxRwuJSeGQmZyvDJoCoyG6EcIAQRBakkC124LUPmsLjq3HKVXO1gBkhyyOpUyyJnsGAZNzE4QA8lUZGZ%2FFwrOZzoU5OZLNwTKThWgSkVJA02U9OWBuRc2qjNK9UQibnxfNw1DIwPE9r4IGhoAE+iZ7iYAOJ2RGPEpwFxxKr6VbVGToGQBypFdnZJGo9ReayWeKtc4NCqBZlcUqI0UlINoBrebq2hANXw9XCeIWudCeaxeI3DYbuCCoTAYe1wEroAC85NKRmwgQU7BAink%2FY0LW0igwrnSKbk0iHtcCZnB3BgQbUuZAITgBkskG0fDUEF80LUAAUFHtNrXUas0ORYWzNhgzLs%2FDktSZkGpBIJNKEIAAL4cGKtIwAA2hBwAgTBbBwQhsFIQAumw0FIfBGGIZhqHoZh+HYYhuGEVhpHEaRBFkWhJGUZRyGoZwcjthgkEMdw3haNA0EgBYRjns0lKQRBuBsLguEiYw9GgaaJbaAAxBUilKUOLhgI+CRYDA9wiSA8gIO2MjaGB2CNixsE8XIfECRcQn4KJuF2ZJDGrrJsAKUpikqc4anQhpLHQNpHB6QZRk8NwJlIBAZnwRZVneDZXEQbc9loclTnSckCDyR5nlBd56ktlpoQ6cFsihbwEWQNFoC8fx8X+VBhApRBTXpZwMlZW5OUVF5Pl+UVJVyPpZWwMZpnATFtXWQ1EESGJaESG1LmdSA7keb1BWaQFxVBUNIWjWFlVRRNNWWXVgmJVQzVXUtHXZTlG2+YV22DcNhkHRV43mVN9VCaQzX%2FbdmX3eteV9c9gW6XtI2cIdX2TWd01CSJ80Qf9YnOXdXUPWDm3+ZDpXvbDn2RdVsXnQlUEifguH%2FTTmPA9joO6flT1bQT0NE2NpMneTSOJSJty02wQsM65q3dY9%2FUvbtb3leF8OnXFF1U2whDC+rYsrWtym42z+M7VDcsfQrPPfYjv0C2wYjCzbWsg7rLPg+zhuE%2FLR1kz9KvCWwVDC379tM47ql4wNsv7cTptVbzXuUz7pDCwngcSzjTuhzLRsR9z0fm8rccScLQPizruVp%2FrYeZzD2fHbnFMzSjDn2cncnELgret1Lz2jDpGBBqeaDYFO6IINERjaHyuCTyYE+T0OveBNCA%2FsQk5ByMg2gLOahnh1XcNmwjef1811NSe1jOre3be4J3W3dxw8%2F94PrzD6P4%2FFVPM%2FX%2FffeL9gy8PmvDeW8VKc3dorPmlsoJ2VRslDGGVi6Xw7nraWd8QAP1%2FkPIar9YCf2nu%2FL+aCf5Lw4qvdesBN4yG3pXLme8c4HzrrZZqdl6bwO1ogghIdy7QFQeggemCR6WTfpPMsn855EL%2FiQwB5DgE7xoSTOhSsGGJVgbhJqcCz4IKvkgsuKDDa8KftOLBgicH4LwcIsRC9iErykSAChVC3Ymw9jHC23sVGpTYCwjRbCtEcNZronu4j+HYJALg0R39LESOsWQ2xMjqFgP3oo%2FmjVmpzVPsteS7Cb7+R4YE5+Rix4mOEWY2e4TH7%2F1IUAyhIDjaRycbXJJLVmpNU8ektymTkFdz0bkwxAiCkhNMWEwhETyk2LsdUrOtCa70IaaktCV11GtIvj4rJMAckRKCcY%2FpRTBn6JGdEsZsj4kKIgd7WZs0PFpKxksy+KzuFdPWXk3pQiP74IsWUyR+zYkONqeA2OM15nCwWVcluyyOm33uY%2FDZfTQmvNKb%2FPZlT7GgMcb8lxccAVzIuc3dpOjOkBIeT04JMLzFwqsQAz5VTDkooSScuO6NhYtOBTizh%2FjSUGJfps4lJShnvKiYi8Zu95FTMSZAn2NM0LMMuefEFNywXZIhRgx5RKBmwp5fCj5%2FKqU%2FJpX85GFy0KCylZo2VuLwX4shUqzlKqSVqrJRU6RlK4nUuObqxKkr3GMulcyvxeK2VQueSI1VuyNUOqRTU6uns0UzXdRBOyotWEZNBaa+V5rFWEqtdsoN4iEWhoFXIqOwraUzWSuKxpnrjVX1uWsi16boXWu5cGvluatURucYfISJbcLJXjV4xNJqWW+ttey%2FJAbikEMbeSzVTrtUuqjUJZpuEJDlu8f2n1Zq%2FWWrrZmm1E77UxMdd81t9TRULrQk1HtiyZWVrlashVfDN2jp2dmkN+6w0TKFZG9tiUl24Susuvt17k23tTfe2tj6s3DJfQc6dR7pmip%2FQtEWRqV2AYHeuod%2FrCkvJ3c+ptr681HMLa6qCf6GXIYA9otDKaN1gaw4GnDkG8PQcPZMz9SiSP6ogldC9TKk1UeAzRjlW7sMNtw5O5tMHWNtvY2jTj%2F0eNer42u6jGGH10bHW89VTGvnIpnURudVshYSqQ9ipTzsVP6Mw1skT46xN7uY7p2DIrvaGoNWrcjbSzPp2rWmoT4GGO8vE%2FhltUnj3ezjV2kzCbPOrvMwJ1TtHrP0dE4xoLDnw2hbg+FpDxnNbReuah5T8XLNqaSxptlObguSY%2FdJhp3bVFRd7TFwrcW7kgeHU89TT7Uv2Z0xlmrYW471fcXlprBXKNFba4JkdXWIOBd6wexzmXnNx3PYuxrl7vWtZ86Bvzs2AtabS3199Ba2MNLW2e9zpnYvebvR15V26UvzdGcdwVp3avwZy1xjbvGbtcJ2%2FdjNNnNN2pe4t%2Fr73BszQkEZ85o3Ntef+3dqzXLbM9bB2+t7dSsvoq+%2FJjz43fHbeR6V1HIPIlHfByd7HK3%2FlfauvD37LXbvtZR%2FWtHz2KWY%2FzTTotf08dXfy1eibxPWek%2FZ+Tyr6Xqeoq%2FardWuWCfC6Jyz6bnWyvdc51OljA2cdHwVz7O2Qutuq4S3tjXc3DsLe54Rs7oq7IG+SozxTf3WVm5mxbg7oOucEedfpuXsb3PGaN2N5XVaSeJbJxVqDr2eey5k07hrzuK0i9NyVyPEvo%2Faap1j+PdWg9JWtkrk3SOxcZ8exzq3GPfd6bt97JqBuJDJ5Q6n0vauHvA6z5Tm3fu6+rYL01EPCPXeDvT+bqPQ6pex9tx905BeGfF8R27sfHuJ+7uryF3XtOhJN%2FW0Ppnrfl%2FdPH5nyfMec9x51QZjjBv%2FrN4oyrtv7v1dr7sxv6rkO9dCQX5i%2FfLvmdP4r4v6n7r4+6b6f7b6JR362yL4j7oZAEd7JaV7e7a5LZb585Ww2zB6wEAFH4Eon4V6S7n49616z75xF5uYBzG5L6j7H6r4gFv5gEf687EaB5YGF5%2F4p6P54E1oEGd5n7Z4kFOYYFQIUGB5UGh4l48G+b0GEFd7W417CGsHJTsGD44GH60H4GyH8GgGoEQ4sHX4cGRYSHD64GaG8HaFIFEGCGKHLYiGNLsESCcEt7cHmEyHAFyECHd62HoGsFqGXYmEH6uHwF0EeE6GMF6Ey5X4B5OG%2FpF7XZmEhFaFhFWHyHv464QH2GxGIaBH%2F4aFJEWEpHlZeEKHgEGEB5XTsH%2FTOEP7h5l58GpElHpFoGZGsGVFxG5FcF1Ht5A6NG6ESYZHlEybVH+zqHBEWahGIHFH9FVaDF56ioiR+zGadEuHdHP5TGa5V5MFzHREyaLHiRsBJzUFwETHJEbGW4oEDEtFDENJ2RLGF4rG1E3pTbrG9HTERFXH6HzHZb3F2RHGSE0EFHuHnFe4U6lHMHfFDa+wNaPHNb5GnGFEglPZbGRG567H573HJT%2FGmHwnFaTFvGbGXGzHXGQkzRNT3ESCwmE5rEIEEkXFgnNFfHoknrQmXbYlBE0n4nCZ9EfHElMmzoxGsnfZUlh7PEA5s6eEzHS5okCkyaUnrbsl5HjF4lnF0mglT4X4z5Q7f5Cn%2FQilSFuG7aWHvHo7bEknMnexXT3FXSKldFikR4NEmla6fFRGykNJ6mJxjGcmqnclOkokukyn+57GHGNy2mrH2n1HGmEkMlmn8lBkNIiQJxuZFzhlAYvG0m+nRkalCF2GsF%2FGRZhlPFpnini6Sm8nSmX5un24hnGYplFn8bplcn+bIlEkVlalf7KI1mNKFlwnKmNk+nNnIExmomVnxmipYmRZ1m9nemIlqktnDkBmjl95kldkSA9nUkRk9GZn0nZk+GtGGFNRJmNJTkbnFkOlRk7nEF7k3GfZHk2lembmvHbnqlXllGkk76rlsAnmilnmRlFFZmvkQkWm45Hn%2FTrk%2FkNklnl7hGmkjntmQEcZ3lfkPm%2FlbmDnWHeFvnAUzRgWFwoWQXnn%2FmXk2FYVVkubIW1n4WTZQWOkAUkVAVkVxyOSTlUWi5oX7bzm7mkVjmuIUXHmsVp5NkcVDlcUMU8X96SSIbfkGlAlGlEUvn0U7GMXQ58U3QCWAFCWe6cWAVKXiV06SWybSWAkInAlzkiU6XmnKV6oGWAyAoHGowFzNzCI2oNkTzcXLl6oG4O5K7OXcquWuy6a+C%2FDcCCIcAjhyD9imgiCwAWC8BkFHy%2FHQlOW+W3JuXTpBXzAhVjxhVKARWBCaDaCxVrjalupfb1bJXOWpUBU1IZUIBZVDjhWRUFUxWyjxWMKO6C6h6+V9lpXfK1X1U5Wjj5XRUWRxUlWiHsEqE+UpXPG9WBXBWhXDi5VNUjVFVtWlVHkTkVUuWTZzU1ULXZVLVDVRWFWtXjWF6w5rbbV+W7XVURz9WLWNXDWnVjUdlQRTWXY1FuTdVVWvT3UHUNXLXPUtWvUIWF5HmHnTWVWzV3UwwPWHVPUnUg3FVvWNKw4w5Q07WtZ7X%2FWZWPVA1I2jUo1g0N7rb37fUzVpk41w0A2DV5WE1rXnX+HnJfWrQ%2FUw1%2FU0140I0E3NVE3rXJIUlJVC7s1U2w1Ezw2A3HV82M2o2Q2IbgWi3+Wc0S201HX00y1nWo276Yrk1s2U3K1aqS100rUvXE1ZFiHtHXU9Xi3aDG3q2m3I0C3faw747W2%2FVG1q2I2a2g32HtFoQjHu0c2e3c1S0a2rVa1g0RaK5B1i0q121e280R2+15liF3GY03XY222wD23e3J3m2p2JWK0G23Xx052J3S353O35mUWx2G3pUV3h1m3O2J7uKs1yRK2l0h11X42V3N1M1NJYoi0l1Z1l0gC51J391y2cZXXD3Q1x3d0DUO3A380D2XWdWXqd2j2L291N1O0D0G5qF11d0N2h0m0r2y0k1CmQ3H3b2n090819373a0pJD1dUj3pzU2q1n3L0M2R0W2loY232f3Z3j2N2O2r0v2OHC3v3z3119XgMX3%2F2sFrnrbflb0gNj0T1P2QNg0Yrfb%2FoU1wMn0IM%2F151T14OcbcYZ021YOIN%2F0p2GHUO600Me331L3kPP2UMG5W1z1Y2YM72P1724PDjaAACy2AVAowtwJgdApAxUAAMtgPgPcMQLI%2FI7gBI7cPIzI8QIwIo8o6o+owY9o6EDI%2FgLgFQMVEOJvR%2FU%2FhUGAHFUQ8IqXI1RUCWJINoFgo6HgKEFQCYKMP47gKEKQCYME2IGEzXtg8I+CLaMBAxPDQ1KAOmDIPMJBME4QHNKEPgFgTxJAC4DADpK4GAAUO9CVGgAAB5EyMBDjuM+ACDCBaR0BmPEB8MtnaC1gJDk5mD5POCFNBSVMyDYCbCrDiy9xDQkHRMQPggIAJA9CpNVO8wpNpNcQZNN7ZO5M9MQAFPQBFNoAlPOBlMDOLOwCEC1PxAyANPRW3DNO3CtOwNe4dMIjdO9P9O6SDPDMrDOBjN6STP0N80zNzNOCDNLPZgrPCShCZO+wbMMRbM7N7MHNHPvMnMgC3DnP1NCDXO3P3O2Pz28JPNdNspwt9O7PHNDMjPfMrTjMIB%2FNkOT2jQlhAsLOGTmTLOdSxqQsw4wscDEtvPFOlNvPMvaBnMcB1OXOYtNMtNtPIEEsiBEuvOkvIvktfM%2FMTNRP%2FMjWAvvggustgvsujBQt8g5OwsKsIsCuKtCuwBUDoviuNMBTYvSsg6ysvPbMkvlNVOfOjNUu%2FPqt0s4NavzM6sxRsuQQGtrnct5Out8v7PmvutEwisgBitXOSt3OOukrOvytRsWsfMUuqs0u+sP1h3TOMvauLO6s+Dgt4hQvBPGs8umscD8uHOCsguwBouisXPJv2tSsPPtOwCdNytDq8vZseu5vetquCNFsr0BvAtlvBt6uQRVtcu1uRvwsNsxtNvDtExtuJsdsStdups9syt9vPOZurtKueuUvaDUu0uFvn2E3TtCvlupPsuLtqwRtDtmsbtxvaDbtJt7s3Pdu4uPPHuEuDv1vnujtXs+sTt3sAsluBuzvJPztcSvtWPLsftruIvNsousDtsYt2sAcHtAe9sgD9sutnvMsXt5s3scP0vtSzOlsstzsVvstWPVvvvgeNtIuWuos2uduEc4vAqi34sgcDv6IYcQcqtjv5swe%2F1wcMcIdMdIcseQRsdLubOcfrvcctu8d4e2tYuAdCeU0iekcntgdZtxtUfSc0e73FsKczssvIRARAA=?setting-toolpen=1
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=zVVNj9s2EL37VxAEcmMNifr2LWi67S2Hzc0wClqibCI0uSUpe41g89s7Q1FrJeihhx4KWcCb4czovRmS9n9NwknWspoVLctYDk9RcsbrmuVNEd8sPV9U0HJH2McpnK0DwP6Q4nonN6G1J4O6qkGScJbk5NRAlAmWOGsvfks+OXEj1kjSa+vlQLS1LxDp7HQ6x4xemuCkJ3Yk3l7QhpIf+K/kZJU5EdE762HVkcHezPYD/5RvyRfIi4WMvEpHjk6Y/ixjljBD8sZEGVMvUgZPVPBSj1iCr0q8iBi1UMLUeyT/UzXg5slR9F8JiENB4SwC1CRn4YmWY8DCxZZ8JGa6HGPGZIJPGrFNoBAoxNpzclg4XJWHFSxQbsnnkYSbTTk3Fc5ExD6Toww3KQ2mRXI/pROoqKXwAdlhrWerp6CsASYDDM/ZGwHhv6vrPCotzQmKAysp+jPxMIXQR/u9cGTpJgO1tYVhqIDfHR0ImMeGvZgRLigDzR6kQwxdz4iKtSBMeWISK/jhJnmBmfsdOUmDuU+xWe7+i7NiYJ+fntgotJebfRY3ZnbY7CmnLL45PXynMI6jot/3VCsjXykrDptv1E9uFL2ku29vjM5TWONnMGjVtnS3pw1l+YHROsvQKhYrrvFkleV6reJoVcmq13lNwVd5TZn9YJVra66Sz1bL199ri/rdAs7+fjlajZQLjKoYFQ5G+OczZRzXUfisDtFvGJgXDcvLju44dKnoWF7lMy5bliPjiMFfJ38Fza15whxwOeMa/E3y1+BvFn8JuJ5xA/42+fG2aKuEIaZdYirATcJwq2DvEbfg75K/BX+X/F3NeLbglvE8e/BfdCHnRVcFd1a14l8ViWf+0NWglhTf5A9dyL8pHvwXjch50diixhTTFg+9yHnR1QK3NnHrQHuX+tChxvpd17verkl6YXJ4rOcZ9uKUpjlILYNcZgqOr0pr6TDAwz6AjeLjxT06cZGzA8/Yxc7Y2OOkj2tP3DYpdVBO9ngnzOaL1ffTbLxtNnvexD+B5an/CwtOLhzNtw19pfHdF4zjaY1G9u8O7fo0/OPO/7+18hUV76FAb82oVR/oYfM3
    puzzlink: https://puzz.link/p?country/7/6/57aluca05ohtcno732353222122
    text: |-
      # genre: country-road
      # solution-code: row 2
      6x7
      7 . . 3 . 2 .
      . . 3 . 5 . 3
      . . . . . . .
      2 . 2 2 . 1 .
      . . . . . . .
      2 . 2 . . . .
      # regions:
         1  1  1  2  2  3  3
         1  1  4  2  5  5  6
         1  1  4  4  5  5  6
         7  7  8  9  5 10  6
         8  8  8  9 10 10 10
        11 11 12 12 10 10 10
creek:
  answer: '[".#...",".#.##",".#.#.",".....","#####"]'
  files:
    pzprv3: "pzprv3\ncreek\n5\n5\n. . . . 0 0 \n. 2 2 . 2 . \n0 2 . 2 . 1 \n. . 1 . 1 . \n. 2 . . 2 .\
      \ \n. . . 2 . 1 \n. . . . . \n. . . . . \n. . . . . \n. . . . . \n. . . . . \n"
    yaml: |
      genre: creek
      grid: |
        . . . . 0 0
        . 2 2 . 2 .
        0 2 . 2 . 1
        . . 1 . 1 .
        . 2 . . 2 .
        . . . 2 . 1
      solution-code: row 3
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0AOAbAKwDGATAEYBmEADKQCwDs5AhsyADQjFoA2vAZTAAvNDHz0uAWzQAXFhBbyYoBAFdemGCAEALBWgAEGAPYzDJyodm6jPfhgB0AHQB2ARkeGAgoddqpcjQEQ2ITNVdZDGtbY30INAhQvl5omyVDGTlDDLAow2QTMEiXV1IvABVYiIx4xOSHQ0oTBCkLVyMWdBYOQwArIo6kjEgjWRNjUdKBE141WTATV1CTBOhDBBMAd0MAZi8AcTAANzHYzVc4GwsrNBZiXQ2Im7iDJPtU3uKLBASEXpahhohjAVhswSMYGiriWaFKbkQKHQWHWcDQrnQAF5iOg0ABrTggRTybDqXjFODaUzkpKUBAsGSEmGbLZhXgwWTqNDSDBwY4sGnaARqCAmPFqAAKClCLFcMNkoVsxDxMU6rgwW2C1gmNihBTUwmEmkcIAAvlwPhgYABta3Ac32jiO52mgC6HDtDq9Tq97s9PoDLr9LsDvo9IYjbvd3BYaKt0Gt0fJHXjdpAWxYAE8JYMojbrTQOIQ%2FYQiyWODQ%2FYXKx7C8Xo2yWtoAMQ0Nvtwm65Up+P0RyFkDyBBo2TaD7YREQK0OonaACy2EInlIhnc+Bo%2FYAMth3OVcKv1%2F2F6R8I4V+4l1ud3uDxuaNuT2eDwBOfuExsIFvtjtcLt4nswJ4A6UGA%2FBft+NCUJQhLEiw2DNK02hdCyhjYBuhCGOUGEbvgQKOPQQKdl0I7aCYpwILwWYwUocGbJoY6rGIbpcGRwSUZmqagDwkTBDahb0NGWyQDYMA4aQXC2GAcC6KO0BiVwmwRAkUDQJyajciArDKog4SuBAADCsxNrAzZQWZZmEuQLR%2FIZvDGSArYQZ2uhgN2mDxkBv7EXIpHkex1EknRYiwBgmaBLMZpOtw6KyLxCb8YJwm6KJEloFJMkpYOaAAB6ySANCEs0kRCKIMCkIQ+GSNwRmfiZEEFVwGCcmKwUgDCHSEk1mx4mg2BCRAIlyV5w4+bArEUVRXCwaSsytf4gS8TO3GxbVBZllw%2FWDfJICSdJsnbYpemJByXJcFpeI6Uptn2aZ5kWWd1nBNdtUOfVzmuf+7mAf2w0kWNfmTUSNEzfRIVhVZ7JLTFcVrcWG1JZlu0ZUNWW5doDUgEVsglcF5WVRaNXgd+nXNT12jtWIjWk71m3JSjQ5%2FSA43+VNwNBeTARBJ+UM8at7gcO4iUDXT21I%2Ftjj4OJICHcpJ3qWd9wXTLz0tnd92aY9CAq3VTm%2Fi5blYN9A4M6NTMA5mAW0bNVLgxFPMrTa%2FOC%2FDwuI2le2ZbFaOwKQhVLNjIi4xV9BVR+RM%2FiAXUteTsIk91NMI%2FT3l5czgPTezsDzVzkVcdDfMcKQQtbRLUti6JJcKbpsuqadmmK5denaw5atQZZmtN45xN6x9AHQJ5g7J75bFp2z1tg+FkNRctMP84XLtbal6X7b+OV5b7XBYzjZXB6HhM613kfUzHHVU%2FHfWJ8bg%2F%2FcPFus4FY9tZzi1T3njscAJ88ixXO3u8jB1V8dGu8s67aWVnvZuLc26%2FCeuAzuEc%2Fy937ibFO5tLYg1aqFCeOdoq8zfh%2FdMF9F4e3pqvbQ69Mb+y3tAPGIcCZ2RenAtscdo6Z1jqfFq59XZJxGigm+aCM6PwWtzF+uCEziRrAQrhotf7i0lpXJSgC1IaXOg3AysCW7QQetArWsC3rdwNh5H6A8eFDwmrfIG99QaR1tpPXOojrTiKLiLIhf8V7e3yn7Yqgdt742qvQ8OTD2Fk1YSfQ+Z9aaeyvmbPhd8rZWKzs%2FOxDsxECyceXORP8l7pKljLRRtcVFgP8SZDRUCbK6N1oOfWn1DZ9yMcg0xLMLFxIwTY7B09VriWdpIhemTiHG1IT7TxAdSrUJ3nQm6eiwksLamwqZPVOE9PqdfMx%2FCH4JOEUkmG4ldhpLkt%2FMueyMm5JUkohWoCq4dxKVospRTXoVIQV9Wpl8THLMaenB+mCIZtNfiknZn83ZZJIe48hm9vGjN8WHfeEco7BJmaEmFCcpG%2FVNqncx7z4lPw2Tg5JDj1rdK%2Fhkg5%2F8FEnPyfXQpN0rka20R3SZDyalIKiai1ZVjPl2xETi8ScN8UAr6W4vK7ghlUJobvW5jCMYIuPpTOZiLFlMtQbE9BHMhHfPsbsAuuzpGAuJUdUlwCCkXPUZA65MCxV0qqYgup8qYlNKVePL59sYbqrnjylGRL+XaEFRvShYKRXjIYZMyVITpUIoWc44xjNmWKoEes1VOL1X4IiYc0uMjsnyN1XLZR5LDViqpVZGl5SD70sMc8yNCrbUCLZbY7FTr36apccvVGAqhW+rGX4iZFSg1wpDdTMNkSXnRJWdGtZmK40w0kF0pNWq+nf2OZms5Ssc2UuNdSm5Hai0WseYygdUaK0fNaY61aE7629NcU2shLaRl+vbQGztR9g3MPmVO5FvCh17oxSqw9NpJCJovvs1Nyb03V1OSAxdV0jVq1Kaa9d8DN0MqtTu8t6KWlYK%2FQmH9J73XnsGd6rxV622QruQfLtFNH2yvDUswdbzR4fuzmh60pY%2FmuunX%2FWdAC9VZvOeB3NK781rtvRunuW6ENlptchm2qGOUw0Y5hgD%2FTgWXqDhCwt0L73drI327hom33iczqO+jpZuVTv%2FdqtjJL52gdUZc3j7cVOBMqUJ+DpaUVIZoyhh1UnVqGdk9qj1sAvUULw0p2hN6AkSrU6RoJ5H+3aeo5Yua+nXSmiAA==
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VTLbtswELzrKwgCvhGGRD0a+Ba0dU9FD85NMAJZWtlsKNElqSZB4Hx7l5ThOCUD9FrQtJbD4e5w7JX5NTUaWMVKlt+wlGU4eFUxzm9YnhV+pudxJ6yEFWG3kz0ojQHbHJoOiFEDENUTewDSgpRmueBfsiW5JeM07ECTVk2jNX7fuBPdTEOgsWQAsASfAhlHJUbrTvMluUP2NL7j90oPRI1AUHKz4J/JT+TjrhGowir/dKc3Sk5WqBELdyhYq0eSL8k38Ru8Bgnj3h6cYmjaA9HT6OLrSi63QFR3oF2sNEmJ8DfUQIQhI6pwlfCz16I7ajBmRfYwaljwdasBHtiP9Zr1jTSQ1Kl3Nt0mNc0ooxxnRrev1Ey6b1qgrzWl7GabvFyQ1cuJ0dk+jGmWVnRV05RiGlzQrfv+FEBZ7iD+DipCqAogzoNcPMzFyxDyIrJrKC9CqAqgIkxfhLrKsGL5V8WLT5vZNPM87JR8Mw1prdCthPvvlPGLcSHszYvARRyO5/ZGRuB4bm9oBI4LzONK8riSIl6yiLPLuJIyqqRwlywZbTS21v3GgWi8xF6cfwIXfZ3Dx0bKOWqb/Xm7AwkWrkgPQkrQjmAwMRYw/q3U62aAGXCNN6g5HtVukrtrxOs4H+2EhtY1/7w8Kvm8nxenJKl57t9wblT/FmHPYl+eEvpE/axzxlm+Tfwi/bBjP/xX/hdGPbkb15igVWMvRWvpNvkD
    puzzlink: https://puzz.link/p?creek/5/5/j05277077b6bcch7b
    text: |-
      # genre: creek
      # solution-code: row 3
      . . . . 0 0
      . 2 2 . 2 .
      0 2 . 2 . 1
      . . 1 . 1 .
      . 2 . . 2 .
      . . . 2 . 1
dominosa:
  answer: '[[1,1,2,2,3],[4,5,6,6,3],[4,5,7,8,9],[10,10,7,8,9]]'
  files:
    yaml: |
      genre: dominosa
      grid: |
        1 3 2 2 3
        1 3 3 3 2
        0 0 2 0 1
        0 2 1 0 1
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0AmAzLgGYBsAxgJy4AMAhgBz70DsauIANCGWgDa8BlMAC80MEgBYuAWzQAXWhFoKYoBAFdemGCADC6uQAI5ACzSHEkQ7V4B7AHZxDYORkO8w9zM%2FtzbhiFtpT1tMDkM0WjITQ1siYwB3fx5+DAA6AB17AEY0wwBVDHNI6ICgkPcwDDk0CEN1ewg0BGMzCyQ6tAAPKLleAE9Y+x48gEkjaVpBj3Nae0GEqcMEWwaITPsBW14DMAdDMlsm6GXbBMNcPIBxMAA3c1Nze3VpACNm2PiXNxTeN08IlEYoFgvZ%2FKZlM4jGQVlgwj5YggmggNllLBBUJgMCc4Gh7OgALwgkIYWicEBKBTYDQeRw6JQYMx1IgIWiyclglYJQ68GByDRoGQYOC3GyQHQCdSBADW6gACooDnMwdCzGRpa1ZvYMAkPn5WlVDMh1MJhFo0iAAL5cX4YGAAbXtwGtzo4rvdloAuhwnS6%2FW6%2Fd7fQGQx6gx7Q4HvdxaLi7dB7dHadoE6BFv05bZPK4HfbqBxqEH8wBWT3Rnm2BA6ADERDr9fJpjA6q8WBgl3zIAUCFxch0v2w6LtLpA6cz2fjjuyBaD09L5e2lZr9YbXCbLax7bSne7vf7fF4g46w7do6m498k%2FtuBnPpv85ti6rsFrK6IjZMzelrfjHbXtB7eR934I9IBPNNzyzS9c3wW97Vgh9uCfZc3w%2FL8fy3HcAL3WAByHK1TzHKCcwTe0pELH0pEQitnxAV8VzQjc22gP8u2woDcIPUCIHAs8M2Iq98wosiZwXOxaPo1cu0%2FJjf23f9AL7TiQPwkciInXN82yIMpG0sSlxfN93zXGTv03Fj5LYxTgMPVTCMgjTSPzXAdI4Fz9IkozGLM5jWN3DjuC4uyIP4xzHXzfBXMijyUIYkz0PMvz2KUwKVOPAiQovEjwo4CRXLymLDNQ+LZMwhScNS2z0rUhzoKcjhS0ohqy0fcTYqk9cfLkrDrOUqqwIyvissEuDp0LQq6Poagpqm7yMOgXJO2qFZpTQbAGRMADWX6HQJG3ahqEMPaDuoclltsVbsGTMhaGQHRXgMPtyoCvDqvs0K6py4StJapC2pfGbptOkqupgRauHOy6Nq2qZdv2w7joOs7+Qutbrtu+7HsbZKbO43j1M++0xqDG9xtagzJqB2aQfm8GQEhtboYQba4ZOo74eRla0c8NAbru2AHrkJ6rIq16Bpqj7sqJ0aOD08mJMB6npIS5i6YZ9baEZGGdtgRGEY5iGUcu9H+ZAQXhf8lKxZ4waCal0mg1gsm%2Fop6tFeB5XSoWyz1aZlndfh9mTs51Grp5vnMaF7HesqvHbdq+24JvOWXYVqmPc62mfaNxnNc25nYYDtm9ZD43w4xgWseeq2grezKBJguDyN+mia3dubzLVnONa1gudZAPWg6Rw2ubDrwI8rqPq9x4Khob0incd2WW+QgH0471Xs9Hv3C4HwOS5H0OTcji2cb6uOJeG3Nm6alPW7XwGN%2FjLvt7z7XWYOoePfV4%2FJ9PmPrb4wTiNbSPppx31XpTR+NNO5b1Djvfug8D7027r%2FM2VcRYvVruLd6V96qgLzG5Fe%2F0oFAyfmDOBUM359w%2FvrYOh8y7jwrugqemCa5pRwfXMK0sCHJ2Ia7duMDN5LW7gg2hX9S7cyYabc20dRbYJtpfeeU5l5gKIRNN268hHP0obnXu%2Fs97FwNig0eaDZHT3PrPO2V4+E+lghAkhmjoGe1Bt7ERr99G7yQcYn+5cZEYMtjPOuc9uG2OvOo+WbctEuKzu4+B1CDHePoSYo+fiT5yKwRwxRuDlHwVUSJBxAjomZ1gXEqhnjEH7x8agtJf8MnsP6tkrhhN7FL3cpEh+ZDtEULKXo%2FOiSqnJN8dI9JFjY5WOAdffJUh2mpyic4kpwiGF9PfkXT+yDhm82YeYthQTOEhMJs5WcES5mdKVosnRvSe79K8YM4eKTGFbP8awwJljgnWM0kQn0EV+FpwWaZWJyzrmrMMes6ppjaksP%2FvIrJQDJZXmnC5O8Jz76kPOQC0pQKxFrLofczZE8oX1L2U0g5UtEXHOih0tFGcMVLIeSsmhOKJFArMQEs+4z3mTNIjeJFeTZmoqcV0mJmL6XAsZaC3F38akjLqWMwB8d4W5h5STDglLTnUvIW4rFCTblGKGdKp5ozdlvP2R8heXyRL8sgYK9FKtLnaoqeIjZBqCU7NeRy01XLHSwV5bBNVArBHCrpb7HVlS9V4pddstlACFFwrwY6GZUVfnzKFRcnpDqblhrBfqiFMrCVytjQq+NhDIpqP9dawNaatWiuxRK5lorWUvPZfKpR3CfnfNysms5NK7XppraGp14LUl5rdc2wtrbCbTlLeE8tjjK20vtf2x1TLnW5sNbK41HqSVmpUdO6cBUqU2p7V7F+8Tl11tXcO9d+bN0tpyaE1VS9Z1FP+b26tIbz1JIjWu110aYWNLjbkm806bwHvVUezVp7ymZsHTmq9v6m0xthUW3Jfqk0aPnW+qDDKBnhqlT+qNiH%2F0X3vS0x9djO0YeKQuvtH6YMrqHY8hD0LMkAZQ9wqQ06pBgYDdRrDuixW4ezd++DhGWMNJI80qW+Y8pqJ4xWvjJ6BO1q%2Ffh0TzzxPEsA22ztHbqIKdfUpq5Km7lqaY2JolJrt1eulrJ8J8m52KdcdhwTurhNmakde0dSG2MTrJbp6W+nHOGec8pgdDG4PmY05Zrd2nCagaXg5l9qaaPvtEeFi9jHPPMZi3eqTNiAv3i7Rq7paWPH0cy5F7LFmC3Ib81eWCdnuPFYg6VlzJm8OSLHl5v9rHJOkoawFhCLXMNGYzSC1TXXG2aas3FqWzWmpBeS7asbS6KuTZZZC7zxGJmKvqo1QLI2nOArWxN0zU2tu9Yk7t4tc4VVLb+Sl%2FjxmMsbYbZdojfWbtAeahRh7KaVuhZe5+87m2R1Xa0+xsjB2qJHZCydujZ3Otg565967nK9s5Rh79kS304IlhaydZJVbjq1d86eKAsAACy2Biy5FwIYCgJBtwABlsDZEuPQRnzPqA09wMzhnLBWfs859z4X%2FO0gM+yNQYs25yQCqJ%2FcqtdMiBgH4DWRX1A6zkkpLQbARBKzSB0FtM4hhsDUDSMWQwuQrcW5IIYC3EgHcxdsPcBAvBYZcF19SbYYhcJHDEF6Lgrvmge%2F6JOUAPBfDNAdBb4sBZLfRgSJAUwMBOxmDAHAEwSkdzdBStkckBvfBCFEDAfAzA0gkEPZryROgwReC68niAqfoA9QqiH93nuKTKD1ysLQdeXjvCrCOKPNRnx5kt7LRPXAm8t%2FT2gTP2e09rjzzofAheHByBL378vlfq+K9r7AevYggWz5MMvzdHew8657z7%2FvR%2FB8x5H3iMfsfJ+XEaqOFP5%2FW9cAz1nnPFfLoFKdgLgIvLfEQHfCvKvcDGvZZOvBwE%2FUVM%2FC%2Fd1K%2FLvb3PvP3EAZ4N4J%2FU8UfGPBMOPVVafL%2FZvH%2FefRfQArsVfWAUAkAcA7fMvaA%2FfInQ%2FHAxAxvb%2FVA9ldAnaL3W%2FLAgfPA4fAgl%2FIgifePPaT%2FFA3%2FEAf%2FJfeQmoYAtfDfYvSAlgvfWAg%2FeAo%2FLg0%2FHg5Qvgt3a%2FQQqkYQh%2FUQwaQg8fG3BPWQowqggA1AugkAAvMAzfZg6AXfGAhXXQ+lBAhvQwig3gmOfgm%2FCw33EQofGwiQuwyfG3JPJwv%2FBfFw5Qtw9fTwjQ0vHw1gnQ9gvQzg4I5AlIy%2FUwjAoQ6Iqw2I5%2FaPBI+PD%2FZI0I+QxQmglQlKLIxgrwzQvI7Q%2FwwowI%2FQko9WOQtvAKCI8w3vaonAx%2FMQyPeIh0ew%2FAMgsY1I6g1w1Q2ALopg3o3wtgqrIIpA0YsotAiogQ7vKI+%2FWY6wuo1%2FBMewmQ5oufdY9I3PLYkABg3Y3I%2FYgow44Y447uNY8o0PSoq47A3A2o8Q+oh0D%2FBw54yg14pQ94lKD2b4qA%2Fo61OAoY4owE0eYEs40Ei4zAmYyE%2FAhYmEhMOEpImfMotozY1E9QiAn4%2FIgY%2F43E7glo8YlKSYy46Y64sk+YwKSk68d%2FVYuktI5EoAkApk7w34tkkTVaI4zkl4kEzvYkqogUuYuIkUuElYxwrkpE9otwtEnolkzExxbEhmZUkI1Uwk9UyI%2FkiE7Uu4yQuEp42kw0hQyU40j4jw7onIjEvwrEgI60gElUxEtUswvku%2FZ0246E+4+CSfOPBEi%2FekjIj400wMrQ4My00MnOG00or0+06MkkrU+MikxM%2FUqfA01U9MlEnQL4s0oMg4xUiEgwosu0kwokx02MmI8k4UqssU2syM+s6UnQf09EnM1sjzQsk44s7sh0qYvsmogc2wh0as%2FU1M1on0hknQLM5klsv4tsucoE04xc0szUuMqEysyQ6sj08gus3cjM%2FPWUvY1kkMwYsMjk20yMkssEp0%2FsoU9chMGQ+Ez0p8jYl8%2Fc83N83I7ICgbcKQY82c8M38sI9vc43sywpCBALwFoDonUxMsCmkx80c58hs2AagdnOCv3BCpCmcjg4%2FCMjCiYrC5cnCw4PCvUVfV08fMCpoiC8iqCyikAaips7MhaRC6gZChU1Cn8zsv8i8gClc3C%2FC4wXihMyQsCrcoStMii8cqi7AHY5ssGaS2Sz89k5i9C4w8I9imMziysdSwivih0MCh84Esc2gv0mi7Iw8syhilCpijs+crsuynsjimYri5yzS288fWXIScUr0rywi2AbIPAWigKmSxioo6yxS1ink+yss7A6Kni1Q1yhMBKms7c5wqU7y%2FPYyzKqSwKuS4KkYs8hc8KpchyqKpysqvsCq+0KqwSsi%2FSkSwyz4jKvy7w+i7KoK3KkKjqsKzCiKnq640qgi2KwcyQqq3S0anc8a+qxsxq6a3o2aiyvMr8gstC%2FK2yla7q4q%2FsPqza8qrS+K+SDyiUw61KkAfAE6gM%2Fy5qua1qha9q%2FE88rqy88Ep67il6gaz0S0IAA===?setting-toolpen=1
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VRNj9sgFLz7VyCk3EgU44+tcqu2TdVTD2lPVlRh+8Wxis0WcJNolf3tfUC06yBt7xVBeoxnhgnm2fyehAZW4sg+sDVLcfCy9DPNcz/Xt/G9txI2hH2c7FFpLNjjZIk9Aul03xIh1diR3hoi+xEM6UerSKuGflRgFvyRgGiORB2IPSnSgJRmteCf0hX5YSA8C2SUGwstmcYW9Js9nEVj5YWosYEV+WrJIC5IBSLGCzlhrRUqnOVOycn2aiSNajGvVifCV+RL/we82zgNNRpjEJfVB8GsdwnsUVh8ShqtjAnhkaE0BnIb4M9FetJgzIZ0MGpY8G3QGsG+bbfsIKSBpFozjge63icV5ZT5mdL9C23UUPf0paLQdmCmmrJsnzxTM+mDaIBunq+MhpxYU57RTYVCtHJy9MkdkM2AwgF8BpQx8BBJstg0i02zIgbKGHiIdsm96XoG5DEQJ83LmPEQBSti0yKPPIoilsSmRWxaBtNl4JQeClmX6QwqAsRnULBeZjMomM+FPPincyUPG6RzKQ878HteeHn3vPD+3rDXG7IL18VchlpJd10yjtSCUaHx6v/cUcYd2TVlYLrqcyhPQspQNaK7PW5BgoUZ6VcvJWhHMGiMYYz/aBy0GCAA2FZ6UKEeVT3Jeo74HDdp22toXHOG5ZOSly4srklS8cx/gNwo/1VhP2G7XBN6pn5WGfYZdpBfrN9tpHeP7L84nrP7xxUaNGo8yL6xdJ/8BQ==
    tatham: https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/dominosa.html#3:13223133320020102101
    text: |-
      # genre: dominosa
      # solution-code: row 2
      4x5
      1 3 2 2 3
      1 3 3 3 2
      0 0 2 0 1
      0 2 1 0 1
double-choco:
  answer: '[[1,2,2,3],[1,2,3,3],[1,2,3,3],[1,1,1,3]]'
  files:
    pzprv3: "pzprv3\ndbchoco\n4\n4\n- -2 - - \n-3 . -3 - \n- . . . \n. . . . \n0 0 0 \n0 0 0 \n0 0 0 \n\
      0 0 0 \n0 0 0 0 \n0 0 0 0 \n0 0 0 0 \n"
    yaml: |
      genre: double-choco
      grid: |
        . 2 . .
        3 . 3 .
        . . . .
        . . . .
      grey: |
        # # # #
        # . # #
        # . . .
        . . . .
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0AzAzAIwAsARoQIYBshAxgOzGEAMAnPiADQi1oA2fAMpgAXmhhVi3ALZoALhQgUFMUAgCufTDBAARMADdIaAARyAFqcSQTFPgHsAdnBNg5GE3zCPMrx3PsTUgdaAGsMADoAHUdCCJMAUQpacyCQ0NcPJ1MAd3M3U2QKBDlbRwgTbJNENABPEyKSytwzSxMMCll20VMKcvbzCmQ0Tlb7dThUqukKetJTOXUEHwr7BBNpMAQENbQIeIBBE0d1aXn1uX4+D3N7HI2++t4BDzcsnMcG4tLByJMj4L2MIPeq3PirHzHU7nUYYNAGNAIOyjNbHbLRRyCex8dRyMBOEy0ewQNDQEw7e4AJniAHFDAs2iczojmq53ISrq9PmhkqlAcCLMo2YSdlhMKNvJUECSEBiYtYIKhMBgyXA0I50ABeCDjYJobApIH2LggJQKbAaLzOHRKDCWCq4JGyE2ONZ3Il8GByDQjEDSDBwAx2SA6QTqHWhdQABUUhL6rtKKTQArafQwORZAVaYA8yHUIhEWgiIAAvtxntcYABtKvAMt1zgNusAXU4tfrHcbJdb7a7fZbbabnZbrZ4FDVGGro6t2mgtZAOVmUfs3nc1arzE4zB7m+IzdHHrWOgAxLgz+eTRYwGEfFgYNTNyAFAg1XIdBXsArJ%2FWF0uV%2F5JznKtCC3HsQL3A9sSPWBT3PM9L3yG9lXvCJH2fV93yuT8kAgb9G1%2FWpl1XQCa0pUC2zIiDyyghATzg+DuCvJC72gB9GOKDDYA%2FL9S3wxdCP%2FNcgPwciqxEqieBouj6IQ69QlvQC2KfDj5EwgRsMgPDQH4oiAPXKRtzbKQJMPWiYPo3BZOYxTUPYl9VK4rCeJ%2FHTBJIjdRIM%2FdqIcMyQFguCrPk5DWNs5T7LfRz1Ocvi%2F2I9dN0IHspCSyDfOkwLGMQ4KWKU9CHJ4JycK0gjdKEmtN0pZLOCqtLoP8iygoUlC0JUyLCui4reO0uK9KAzd8Gqwa6r8gKLyyuTmtC1qIrUvgNNw7rSrchLOD3Iy1u8yT0vMmSJuslq7M4jr5pinqBPi%2FrRJA7cRpPAAOZhHsepqQriR8MG9exQn1W1Bm2WYdGIVDmGYExgdB5gTU+nYfuwGdaCGHRSFxN8joK7iupc3ryo8wyPNSnz6uPZ6nqh%2FacsA97uBh77fooO1iiRWogZBsGIdB6GvrhhGkdgFG5DR8LjsxzSltcy6axunsyNuonRtJl6Kam6mQFpuG%2FqZwHYA59m2a52H9V55BkdRy82rmhaSolvqpeuzhCe24nFfJp9spVsL1fpxmAZZnW2fB%2FWae5o3vGTPmQAFoX8va0XFuxi7barWWexEuWnYVsmlbdya3s9kPsE133WchwPIYNun4bDxGTf5s30djoqxYTsr3JTiiHa20yHqz12mMpmBVa9wuGf+5mS9BsvOeDw2q58GvTcF83Zqi06sdixPcbT6r0+7mCXdelih4Lovx%2F90vdYrnnq4jqPl5Fpv4431v123tsRMdvf%2FIP5W84+k%2FR5az9iAXWU9XbD2NovaOFtV5W3FjjdyXkNqfykvvXuh8qb51nqfbWICA6XxnpXSBdcl4N0tmdZaksCZgU7ndNBpMMGDywZXHBwDQEELVgXYhkd67Cwxo%2Fa2CDVpJTbJVLuqDv7oN%2FkfZhGtAHF3PpPDhECb61x4aQvhjdOrN2fitICIERHJ1ofLHuDDpGYP%2Ftg+RZ88EXyDpw2e3C75kNgRQm2uMDE0NqiY+hZNGHQGPlYn2Nj2H2JUfPW+vCY7kPXudF+QEyKGI%2FuInakizE5wOgE2R3sx64NCeXQh18IlqOcZomJOi4l6NIp3Du3iM6mL8eYphliWHWLyfgsJXDVFQPvvw7RT9KlUOScglJzspEZIHlklpcjgntLsQUhxRDukkOgSvE6cCW5VLEjU7ZdSv4k3Gf3D20yclAInnrBZ4Tw4lKiTA9ZbihFARStVPZEiDnpKOX%2FQppyFG2KUZ0xxyz1GrIfv0wRm93JiLbCBV5qT3mNImcc75I9ZlsI6ZcrpxSekuPubEyhScoUeWGj4tJCLPkyJOSi3JaL5nT0WUU652KymuLxe49yMKZY1VGZnD57svn0p+SE9FdKrkLxWb0rRa8Kn4o8Vy6FnBiX1N8dnclFjkWsPOWAq+ocsXipxXHcF8TqlVXflyuhpKVV8opeqtpNL%2FkYsBbq4FErykDJlW3OVRjFX7J%2Foi%2Flw8NWKIuSKzFjK9XMtxdKtlr9PVSFhWM3ludrUCqpWcoNWrkVONuWsg18CIUxpNds71bzfWquaTa1FmrlGhrFc6%2FVAi81GqrHGoa3KGmWqTWqlNga%2FnBvATWyJGjoksqjY8iqCqaHFrhaWq1XaA22qrQCpZTrSnDsjW66NV1BqiM2ua+FHbMmBNaZW9N1bHVhrrRG3NmyqEgW3V6ttyq+6zvLd2hdp6l0Mtrauu517dG3onfKkyJbDkvqmRW6li6HXLovT+nNDab1JzIvekSU6E1krA0emZkGP3Qa%2FYOkFfSpUbrHQ+juwHp2gc7a++dJ7e0ZpTVmodv6EP%2FqTqh1te6Z3UfA2+uj+SQ3nu%2Fdm0FxHDVbI46aij6GD2TKw4KuZ9rBMweE8x+DYLG1bKkPe4yj6LXPp4%2FJ1NvyBP9qEwRl1I6SP5quutYCu6SX7oM4e7JxmhW0rMypiz9aNOIdlXZyiemnP+KMz20z2q56wZE0RjZbHcaBak0F7jLnKVheFZ5%2FDNy1Oidi4M9jm0NrSZ5Rhwzrm0seYi0xwjkrcvutWnZ3TG18abmaw5pV%2FlIYLLLdACGPmxNLSgLAAAstgAArHESkJhWBUFQgAGWwIQak90pszeYCNykM3Jv3XoHNhbS2Vu7Y2xESbLBRuoRNPszrdLuuq1wGAAQJ4rvMAYqaZQFA8BrGkDoJmdwTDYGYBEUbJg4hA4B1QEwAPiAQ8syAewCIEB8EBtwM072dhaHfMScQ3ZuBw8RIj2oJFQC8H8IiasAPRsO0B6OHIkALAwEfJYMAkxIpoTQAAD3apSE0uAnByGEGIGA+AdtUEc097VOhXQ+AizTiAdPoAzWOrjhHSPXvmjR+IWATJzhLWJ5cMywFAdbip9wGXcuGdoCZ+YFnjF2ftQ4NwHn%2Fh+ca6FxEEX7Xjxi++RL7I0vafmHpzipX+OTQo4tNiDXIAtek5%2FLr0nc4Qc1WNwuf3geQCM+Z2ny4HOdD25AI7vnPRBfC9F1d8XmvffItNwH+XQf4ch+R298P6PNfQhj6OdQ5Q8ezEJ4VEn+vydG9G9T1PATuAZ6t4PbgpBkihEQOMcoABhN5pBcCr9Xy9tdneZQN9V6jiPOhGYQG8HAHX6o9dk8NyDkfsua8gXTxbzPY%2FI6z%2Fn9v5fcL19r%2FGhG7f3eWaN5q4H6wBH4n5n796X4U7UjD4m6j734T6RT34z5hBv5L4r7f4b6WQ4p%2F7K4AF77N6R6gHWix7n7x4biG74DJ7V5T4P6W6IHT6v47Dv7oFf6b53I4G75h7q6H6DDH7EH4Rx766J7k435y7wGP6T7P7IFz5MFoGf4YE%2F5b5d64Gh5N7cEgG8FgEkEQEJ6G7QGiF37j4SH0Ev4oGyEQAf7Exf6YEw4cEq5cHAFqyaH8FE6kFCEUFUFwFGF0E0HSGoEWEsHf5sFrJ2F4EOEt5OGKBaECFuHVjQFD4GE0EIG+GMEL4BHyGsFYG%2F7KGcFqGOFEGn7dglhAA=?setting-toolpen=1
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VJLbtswEN3rFAMC2bGGJSVt4l3QxF12ke4Eo6CosUSE4rikZMcNkrN3SBqJA7QHKChq/m9+DL9m5VFeyUtZX8ulLPlU1bUsb5j/cpXu8nR+mMniCuTtPA3kmZF3Zm86hGlA6L3pQFlyPZgpgDUOAxg3EbSW9GNYXFR35QLulR6yBkwAcgiHwUwIO+UnUK5Lqt7jMWtom8CDGvlnfmNyCYPa4UX1lU0090MKGdURWq5k9g4ZxMNovCeP3QJuwc1jix4mtDbAQAf2dkfQSYzF0sHldIMK0T/XFyEHsrmkDBGTBtyjVzaynMaxMbb2QHaeDDnQ1PGMPCepFvDN7PN0ThVwOzHfKbMDfJ/GNKiJjaA9hYAhwrMD+Q59xOcvTnjnMYQV9Og8T2Dd0dxa/KQH0iS/r9dyq2zAolmmTS43RSMqIdMtxeZVaBpbI14bgV2PYW6FrDfFswiz3yqNYvUsqlKsao6oMqkzuUykXmaSbXW21TdMXqTIHSYItqe8Zcqa4xpRnymqD4q36AcOZyEcx5ZsgmLw5koKxbs8/HwQsorO8W1lz8jdZ/agrM2cVv3J3KFFXvq706OxFn10CAzMlYT0/Lee31dW8LL8SJl31M62PdekOk6hnfGo48qzuCN77LPwUhRNVcp8Pv+d8mp48i+FeBLpNrWs4jKSsPywk/Ph/nNU/8VYnmLHDQNocltr9CQ2xR8=
    puzzlink: https://puzz.link/p?dbchoco/4/4/ve00g2h3g3o
    text: |-
      # genre: double-choco
      # solution-code: row 2
      4x4
      . 2 . .
      3 . 3 .
      . . . .
      . . . .
      # grey:
        # # # #
        # . # #
        # . . .
        . . . .
easy-as-abc:
  answer: '[[3,0,1,2],[1,2,3,0],[0,1,2,3],[2,3,0,1]]'
  files:
    pzprv3: "pzprv3\neasyasabc\n4\n4\n3\n. . 2 . . . \n. . . . . 2 \n1 . . . . . \n. . . . . . \n2 . .\
      \ . . 1 \n. . . . . . \n"
    yaml: |
      genre: easy-as-abc
      size: 4
      letters: A-C
      outside:
        - top: . B . .
          left: . A . B
          right: B . . A
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0BmArACwBMxAZmgIYDGADAGwBGT9lIANCNWgDY8DKYAF5oY9QpwC2aAC6UIlOTFAIArj0wwQAdSQy0AAg0z9CDAbAA7AzIAWhxJHYHFByQHsMMg+8uGZ7i4G3HwAdAA6lgCMoQYAogBuaAgAngYI7gDuLpYQBmhJqcHuPKqS1rYlEOZU1LY+ZDb2RrKm5gCCNoEAwvkAHjQyPGm+3BGWxLGdxqY+qjIYkP7Njnlg5naGZGBm3r6G0t5WFgvpWT4IxaXlBmQZkk2uixBozsiUWFZwPoU5aWiSZAyNIhHgYcb8ErzMC+YovaBnbKTAwAcTASSahhmyXMx3cCBeCGcGjI3gC6TAcFse0uECylkylAJzgwAGswMhkF98oDgcFeGDxpFVqhMBgEXA0JZ0ABeKgYFLYD5KxjUDggBRybBqHhfLQYEqQW4ISjSdWWfFZaglGAyNRoAC+nFBGBgAG03cAnV72D6vQBddie70h30OwPBsNRgNBv2hgOBkDoOAwyyu6BuxPUSiS9OZzi6vx50CMlIABXcVgW7rdtHYhAjEgbQYktAjdbbQbrDazJXxWgAxLRhyP1XYwNRWUX04RQnWQHIEJKZFpQdhVq7vRqtABZbBRKL4ULEAwATnoc4AMtgAOwXgAcZ4vtD3p9ox4M95vV9vD6fP7fD8oloI9aHVa0eH7WAhxHYcx1sCcpzFGAYnnbY+EHWDhzIMh1U1ShsDIfFJC0JkMmyfdQnwAwYmo996AMd9CEYscmWXLR3EKHhKBSPDFAIjINFXdwXhAcNOE45JuJSYsuClUx3Wwd98HYWjE0ySA7Bged7EpaltM4fQ+hXWAACF1SIywZEEEQYFwb96GdPsEEwrD1S8DJWVEWALT8dy7XcLzsA0iAtOgNDfBkYK0D0kyQEYKpWKXWQOK4ni+K1QTvJASwykYZIxN9OSrIKjNlPrKj1M02wDJAXSqRM+cjLi8zOEs6zhG8+zQkcrhnNc2D%2FM87LfNETgPMCtBguq2r2ui2KtASngoEMtiUtgSSEGkjKBJKEa8oKrduBKlyM1o9glMqzgQrCnSYoa2rmq0doLMimyuocpzINOkAYMG8aAq8rRRqGybptCmrwrayL5oe2AlpWhc1rizbts4fDtT24GDpco75NKt1cCoi7lKqiHavq%2FSoYXNBjK0VqQHa967M+vrvoG0cAeG4H9lBoKbshiKrNhqn4sS1bkpRtLePR%2FjMaEnyccK0BjoUjMiZU2d8DJ27OEpxrDNpuKXuhqzmegbreogqDfqwsCucmnm%2FId%2FmZupubMnu0WEaS9iNulnb5f2yR8txorVYJyiVI1nXBb1r2DZpunYAACnaQBkAm6ABKV6zc6mBiBiK3+ugu2+ZG3mXamgXHuR1KpPS2XMqxxWQ8O%2F0HSAA=?setting-toolletter=1
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VPNbtswDL77KQQBBTZADfzTpEluWdbsuEMG7OAag2zTthDZ8iS5iVG0zz5KTrsuQB5gsAmTFPnxIymb3wPXwO7ZgiVLFrIInyS8Y/FigbLyEp6fH8JKWBO2GWyjNCrspxYWiARrQRsiOmIbILUW5U28JdySVhlLVAfEKsJJAVLObuKv0Yw8PIEeiVZHwruSgLcKJYe2I42SpSHAi4aoygO+4W8czJbAiRdWjohbgIOLZ3gyxRA1WCNKeOdBhPF6JfSZSQvWERXW+PJKv9WttGoxFlk7BNdAz40RXU0U0kOeI4G2t6Nvw7jCe0y0QnWIUOJcHBxy+Sae4B/aWE3pErSDlFBZ14UWdWNd8VIduyPXfmDmIPreFbyog6/rpddgzJrU0GmktwNuxltubnlesO+7Hau4NBCkMS4qZlEWpDSijMYoEc1eqRlKdRjoq3evsuAZPbriBdD18wuj3dDmoFGnyZKuU/qF4kVwmYzO40uHj9j8dSzDi4jl/CIiXjnHp83jEIdRsv08nYQ0ey+9n3iYsc2VdDzm95gyZ5RrHOyvPWWxC5aiOzN22sOkHrmUk1bw+nxcAs4fPgQdhJSgXYBBYORk/NWvNG9hcuDSdKsmvVP5IPOPHs/jnFoKDYVb/WT2So71ZLwEQXq39L9RxK58cTc4/5eAnqiXNMGNJVngjfDqZq6O6r8Yy8l1nCJAobpKisLixeSyb3gOlmbBHw==
    puzzlink: https://puzz.link/p?easyasabc/4/4/3/g2m1g22h1
    text: |-
      # genre: easy-as-abc
      # solution-code: row 2
      4x4
      . . . .
      . . . .
      . . . .
      . . . .
      # top: . B . .
      # left: . A . B
      # right: B . . A
      # letters: A-C
fillomino:
  answer: '[[4,4,4,3],[4,2,2,3],[3,4,4,3],[3,3,4,4]]'
  files:
    pzprv3: "pzprv3\nfillomino\n4\n4\n4 . . . \n. 2 2 3 \n3 4 4 . \n. . . 4 \n. . . . \n. . . . \n. .\
      \ . . \n. . . . \n0 0 0 \n0 0 0 \n0 0 0 \n0 0 0 \n0 0 0 0 \n0 0 0 0 \n0 0 0 0 \n"
    pzl: |
      type: fillomino
      puzzle: |
        4...
        .223
        344.
        ...4
      code:
        cell_rows_bottom: [0]
    yaml: |
      genre: fillomino
      grid: |
        4 . . .
        . 2 2 3
        3 4 4 .
        . . . 4
      solution-code: row 4
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0B2AxgIwBMAhgGYCslAbLgMwAsEAHKbiADQj5oA2fAMpgAXmhg1G3ALZoALqQikFMUAgCufTDBAARMADdIaAARyAFqcSQTpPgHsAdnBNg5GE3zCPMrx3PsTdDgwJwxOW0cIEwB3JDlTNFJ8cyC0EKdATAIPDFFTb1d3E14BDAA6AB1HQjKTAEETR3VpACM0BDN+Pg9zexiTaVJHAE9iro83D2DQxxNzUnL6tIzZwdHevminUybW9oiMNAN2uwj7DsdtysdiWoAVGMDpsJN7cjNLEwxSWS+8xqO7S+83Qtj+EDQ10E9j46jkM2K9gh0CCfRMjFqAHFDKYLDtmm0EBNZucIQgIlpyHIzE8wHBzNTziYIH1HDFSAgINcqtYIKhMBgUXA0I50ABechgAT2aTeexcEBKBTYDReZw6JQYSzRcgIH7ibiXBB9fAwmByDRoGQYOAGOyQHSCdQsgDW6gACopikNLtSUmh8C6PqYhhgYkCAh8wB5kOoRCItGUQABfbglbowADameAqdznHzuYAupwc3nywXkyWy5Xa8XS4WK8WSzxSMKMFmW2rtNAcyB2cN3fZvO4s5mAAyccfVyeMIst00OBA6ADE5HXG4VFjAgZ8WBgt0nIAUCGFch06ewvI7ef7pEHw%2F8Hd7mcIU+rb7nC5h51XG833DbruAoHmUR4nmeF5dFeSAQDeBZ3g+I7PtmxDvqWaFfmmP7LrAa7%2FuQW7mDuLp7s+h6ARykGwJe14pghA5DshY70OhmasVhPA4X+BFESRZGgeBVHyFBAgwZA8GgIxj6ji+UjTqWUicYuv54QRhGAcRwH7tAFHHsJ540dBdG3tJzEvpOCmZvJ87YUuPH%2Fnx2nkWBlGniJRliSZDH3kxT5jpOhDVlIQXfvZam8Zp%2FEgbprn6e5hk8MZsGSYhfmydmk7EMFnDZWFqkgPhjlRc5gludRSVeSl9FSb5MkoROnD0DlzX5bhhXqU5pExXpEEeZVfDiXBNVpfVAWcHOikTbZXHhR1kXHlp3U6b1BmiYN3m1Uh%2FkWWxb7Tm1q4sOOx3HV1AnQDUR4YBa9gumg2CaiCerDDoGLjh96JgR9Co3ca93YN2+CkMgOgtHC57lf1tHVaZdXmZlbGBTNKntSup0neO50xVd3B%2FXdD1PRyL1vd945fR9WN47dANAyDYMQ1ua2eRtsM+dtGWvmxaEHXZBXo5jZ0lctz64yA+MA0TCAk7A72fXLVPizTD106DsDg3IkPxRVMMSSNZk7dm+0fpwoV82jGNC4t0U6WLEuEwsz33qTlMUz91P%2FSr3gBvT6uM1DiW68NcMcw1PPVqxvOzfzluK0BIswHbyuPY7xPO7LZNu4r9uA97wNqyAGta31gfJXrIfpWH3Omyj3F4bH2O23FOdSzLIAK1nv3J6rDOa0zCXrUNqUG5zkc5VHqNHYLcdLRdSeeynWpp69GeuwrXcLz3ft9wHg+baNCPsWxrFm9HFvT43ovN8nrfp+3mfrx7BO5z4+e98XzMDUP+vw4b1lsSFWuc0BYY0vona+C9b4r3vmvMmG9n5b0Lv7bW0My7B3ZpXcaQVSxvlPpPeuF9hZzwgc%2FKBLt5ZwKfrTPOvskE7xQaXKq5cMFjV2tgxqeVzZT1AUQnGJDJap2lnfDuj8labxoQXIu%2FcdZoOHr%2FTmuDqxoTwXXQqDdeFN2ujfQRbcRGULEQgiR79pGoKYegramCXyKJwblIBMdCHW1KpdfhDsl5COgXoym8DqGv1oVI3eLNv4V1YahGupYT52PPjwxxCdnFaMgTo4RD99E50Qf4hhe82YWJCZmZRSjbGHQIdE+OxD4mkMSR45JXiqFe18ZI5BJdMnMOyYfCJU0VHAPUTE0pNTF5O0qbA6pBifE+3qfQxpgT94jwam0o+nCz7cMxmAuJvSyGrwoUM1JRjt4fwHpMrJB8%2F6AKmvM%2FBaiHElL4WUgRbjdFVPdsM2pozjEBK%2FlM+RDUsom1OaokBSyNFX2ua4%2Fp5DyaiK2XUl5GT9nNMOZzL5pZJytS4UU%2F53SrmrIqaCzuvS0kNM%2FkHORocxxvmyhhApKLznFNnhix5fTl7YvBd3bZdDdkyLMUSyxRtbE2ORQs1FVtLmaMxbcpJgyHkQueTskxjDWawumWONCZK5mRMWYKmlwq6VrJgRsiVzLIXSteYSn+xKXxKvyXys5fz1U20BSKkF6ywUpP1VK1lMqmnmLhTMnl%2F8fmdIuRqu1WqsWOpxXSvF4yCWyJNVylV4SmqqoFTPW14CgX0vcYy514iDVuqNdG4Jh8pDKqkJa35XShVBpbiGnVTrNkurfoa6FbyDkKt2s1XliaqVooram+1DLQ1Muza69JEzm3yo+eNdtjVlJloDSmlZwbRUDN1dnetfj8V7LHZ61t3Kp1oVLf66l8757lKXZmutQ6G25qbcagtf83xTs%2FJ261yanEnpuQ6mtYbJVXpHVGjlMacn7ojgmwpXabVvpcemu54rV2XvXZGzdt6WGH2A+Smdh7u2Bt7Yuz9ni9XwbGWy0xcrt0TpfKxKdJbn3luwwuqtZ6B1ZsMTmv9SH80ob%2FpRkDGH7FHsg2m7V+G4MseHRu9lpHOU5Oo1NXjUSsPHqg0J+5ImRm%2FvEyRoJnH4XTRsXJtVr7YnvuBf2r9g7RPqcQxJrTLT726dydNMDL7lnGeg2Kld3inmWeI7KmzXrFX2Y4jRudAm+0ZqYxeizCGfMeqk60+zSlgv8aM0p6twnPMvzE1ZzT7zTWI0mv%2FArNlEVI0c5SlclMhk9ugO9PNAHbxQFgAAWWwJQGoxATDEGIO9AAMtgEgZQWCde62BFrxAaBlA68QQglAwJ9YG0NrrvXsDjcm51+g9AwIKitZVh51WxaSgEKuXb451wKiVKQbA5BzjSB0MTNE2BxxlEoCYTbL2ns0BME9xgX33WwHsMcBAfBnbcAuyqGE4gaJInEFWbgAP2jA+GChUAvB%2FDtCzE9ygU5nsthiJACwMAjyWDpAyQngE0AAA9EqMAVNd%2FwwgxAwHoLgMoNBysnc8zoS4PgMt44gAT6AQlN3w6ByDxUyhLvGi0Fzgk6Pbyo4SLhV8z3TY4+4HzgXRO0Ak8MuBSniViC06cHIBnkPmes%2FZ7tznsBucGjpRr8wZOm0i8R+diX4Ppc29l8ueXIpFdZhqFj24lBcf48d4L7gxP6S6%2FJ1TnQhvuB05N3kJnLO2f8sKhzmpXPti87D070dLuxdg6l5DkAuxCQjQV+j3sgempq%2F7PniPIAo+k+bwkOPsB6BG%2Fpyn6A5v087at9nm3ufekO4L5%2FIvr1Qfu9LzLvYPuELV6V8H7HIf1dN61zrgv+udDd8T8b03qeLcZ4q8Px5Oeefj63686fbvlTz694vqvfua+5JV4H0P%2FPw%2Fb+j7vzvduHvZPRnfvNPS3Sra3cvMfe3W%2FZ3QHV3WfR%2FCHBfSvX3NHVfFXYPb%2FTXSPbXf%2FdvPfWWYA4%2FMA0%2FIfSAkfaA6%2FWAn%2FSfYXBA4vOfFA5%2FNA5fN%2FJXN7evDfRvOg5vVvGPY8IgoAw%2FXvUAgfCAyLe6K%2FO3HOCfdvKfRgmfcXZAz3cvb3FMIsZMIAA==?setting-toolpen=1
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VJLbtswEN3rFAMC3hGGRdtN4l3Q1F124ewEo6ClkUSUIlNSsuIaDnqNXq8n6ZB0U9doDlBQhIZv3nz4hv7rIB3yJV/w+S2f8ZyWELc8vyP7Zhn37LweVa9xBfx+6FvryOAPaq8qhL5FaJyqQGprGlC9B60MelCmt+CwUdb4iXgP0lQwOtUjoCzbs+fn9x8evPqGRI+xJWrtpxPxkE/hHszQ7dBBH0Bo7QidNIfEieyUBFrpA/t86uSBuLoCa/CcIdT3uEcndTCtA0POUEZM4XF87RNsHS/kZYepLROiwLckFEiCqhi1sXroQ63SVqSKo84WU/io9kmPVDRIQKWqVF5j3UNQRDVtHzqo7GhG6aqQj76g4ZND71fQoHE4EetaaW07ZSz/tF7zWmqPWTGLg5pts4IJxuPO2faFpZrspaAjF9vsyPzgalkiWx1P/Ld7dWQiZ6uCLRhlCZGczSMgLgBxDcwDML8A7q6Axewq6eK6yvJv4LWlTerPH7qd1aG/xQ0Rl5xJR7J+3oTLkD+8qcQM1odkjlLrZJWyObsr1Ejv5Q/pC6mILhA8JaZOfHz2taMZJ4BG5jqbbGN3g95dIrGPc2ilHJZh8On4ZPWhSYdTlhUi52m9+/efZkZzOWXsmcVdzLng820WD7M3J/amVP+FLM/hxgUlKK2ptSp7ts1+AQ==
    puzzlink: https://puzz.link/p?fillomino/4/4/4j223344j4
    text: |-
      # genre: fillomino
      # solution-code: row 4
      4x4
      4 . . .
      . 2 2 3
      3 4 4 .
      . . . 4
futoshiki:
  answer: '[[1,2,3,4],[2,1,4,3],[3,4,1,2],[4,3,2,1]]'
  files:
    pzprv3: "pzprv3\nminarism\n4\n4\n0 a 0 \n0 0 0 \n0 0 0 \nb 0 0 \na 0 a 0 \na 0 0 0 \n0 0 0 b \n. .\
      \ . . \n. . . . \n. . . . \n. . . . \n"
    yaml: |
      genre: futoshiki
      grid: |
        .   . < .   .
        ^       ^
        .   .   .   .
        ^
        .   .   .   .
                    v
        . > .   .   .
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0AzNAjABwBMAzAMZEAsAbAOwCcTBJIANCBWgDY8DKYAF5oYtapwC2aAC4BDCHPkxQCAK49MMEAHUkMtAAI5hiGDhgZh3AgD2kwwUMzbh6obAA7Q2gBuaBABPQ24+ADoAHU8CMMMAOVczCyt0ZDQlDA9vEzsAd0NbBBDbHjVJT0jPEliAQUMMc28AI1lctDRvGVzXUJ5M5FsvGUyXZwALIwxJOT4A03NLSv4StRkwW28KWwg0aEM8w2rDAHEwf3GjJMtMrwKEHYR2Q01cK1GkODGrQtNbXM9cnJ7pUoogUOgsHs4B10ABeXCrWwYMZgADWYA4IEU8mw6h4Xjg2gwJUg1gQcmkIAAvpxehgYABtBnAGks9hslkAXXYzNZfPZVO5vIFIq5PI5%2FK53JA6AsG3p0AZ0oocmhCqVnHxni0itAgMCAAVBp5hoyGQAGdjUIUSa08iTmoWWx08y3W5UlQraADE5r9%2FsxMhRFFR2qwMGoYUtIHkCGhMm0vWwYIg9NZWO0AFkSJGyIZaEQwgBWAAyZGq5sMRcYxbLNfo+cLRcxWx4Xtgvv9fsDwdDmAV1RznFwYD4PtwE8nE8x2LkeEKkkTE18dm85uLjijhnXBHc65zh3o5sDQPj2ls%2FgQPDkgRnSjndk0RMCkiaJWp7IzsEzBHLG7I9YlqwZD%2FhWQF%2FkWhy5i2noID6XbdpwQZgCGYYDmEQ4gCOY4dlOU53jiuALkufirocW7rpBO57hh7jEMeSGnrI56Xtet6cLOuIlKIsAYC+b48B+oBQN+BBFtUeYFrWBC0OulbVtJDBhA2UnNrSsHwQhPYoX24bQIOEhYaOgm4Xh04cfe84IIusAUMuZHVJBMSVtR260YeDExkxCawBeARsQRD7cc+r7vumIkgNmuaOBBZYVo45C1gBykxY5MFtnBHYIZ5yGof2MAGcOxnjmZuCBVZNlcPZGxuZB8Wufu7gkEeJ5xsxvmsTe5WPjxIB8aFgnhVmCl1TJYRkCWqmHDmUYliNhxkDE9Dpe2ICdl22l5XphVGTha2lWVFmEcRtnVd4zmGCBVFhLubkHjl3ksf5XVHUFT68fxYWfhF2aLSlxD0LWJAzZWBCMLQQNjXmAPFitmVrdlm26ehmHYSZ+2leVRHWSRK41Vdl0UTdNEHowD1tT5IB+VeL1YpZPUhQJQlfpF2BFjEJCGODs3YKwYREFzEPmpm2AkBDnNEID5olrz1QC9z0ui+LjjmkWUZw5pG1Ib2aEwM5RV7et%2FrmXTx047AQIHNglGbtdtBuXurVnh1z3sabb29VsOzUpyVJAA===
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VI9j9swDN39KwQB2YQgdhLnYzv0Lt3aIQU6GEah2LQjRJZSSj5fcMj99lJWhgCXDh0LWdAj+fhIi3K/e4kglmIh5msxEymtLFuLdEN4tRz37LZ+KK9hy8RT748WCYifqDwwyWrVKs8atB1LmbdswZRh8Ap4YRVoPZ1kz+mUfbM3IsIZpHeBJBnagVlkldV9ZwIzm7In5lRr2AH8AGCYH+yo49jZKkOJVMIfgblOag0YVUPqnkS8sobUauo0SJPaV/UKI3/kjWUt1oCT7AvT0Pggh6o9+tBHbQczSKyDHH0tqvqM4NyWtWAQJtmu6b11R3VS4vtuJxqpHSTFbLy7WZkUPOWCZ7RTXn5w19f21POP0b0pk3fyYCMr4Nv3q+Cm7w6A93gfDXfpDlYT5mm+5NsiF1wZoGFp5S9cZCXVmK8psPwcSPPV44x0tfiLVB4CqwcZ65wC6wcZm1hbIl3yr31wUteaaLH/gF4iHGhIEVWyvYVr0ODhjnRSYZKB4EiYCrjxYTYoO4gOGiB2NmJjD70+3HvGPm6ptUKowjOI5tnqSxuNa5IUWSriyh+fNEIa0zXhb3zcxVxkYl4mozH79wH+F9fyFv64IIHKmkaryvMy+QM=
    puzzlink: https://puzz.link/p?minarism/4/4/igohjgigignh
    tatham: https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/unequal.html#4:0,0,0L,0,0U,0,0U,0,0U,0,0,0D,0R,0,0,0,
    text: |-
      # genre: futoshiki
      # solution-code: row 2
      .   . < .   .
      ^       ^
      .   .   .   .
      ^
      .   .   .   .
                  v
      . > .   .   .
galaxies:
  answer: '[[1,1,1,1,1],[2,3,3,4,4],[5,5,3,3,6],[6,6,6,6,6],[6,7,7,8,8]]'
  files:
    pzprv3: "pzprv3\ntentaisho\n5\n5\n....1....\n.........\n1......1.\n....1....\n.1.......\n.........\n\
      ....1....\n.........\n...1...1.\n0 0 0 0 \n0 0 0 0 \n0 0 0 0 \n0 0 0 0 \n0 0 0 0 \n0 0 0 0 0 \n\
      0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n"
    yaml: |
      genre: galaxies
      grid: |
        . . . . o . . . .
        . . . . . . . . .
        o . . . . . . o .
        . . . . o . . . .
        . o . . . . . . .
        . . . . . . . . .
        . . . . o . . . .
        . . . . . . . . .
        . . . o . . . o .
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0AmC+uAzAGwBmA7LgBxqEAsIANCAMZoA2HAymAF5oYJeiwC2aAC4BDCFOkxQCAK4dMMEABEwAN0hoABBIAWBxJH1SOAewB2cfWAkZ9HMDcwObEq%2FvRwwthhM+qyWqhD6cJZSAB5gmAB0ADo2AIwJ+gCiUqxGkdExAJ76RlYcEM5oMTkSHMW2BhBWEsFSNhHWVgDWzsYGGFLiFmQSaAgWJZZkhkoINhYARlZKEoZGcvpNEsk23GUrAfOsVhBo0L5WAO76uBkA4joGffo2SqILY%2FpW047O7FzONz6NA5PJRDixYrGDaOEIIKxYTDBIFWBCnBA7FJmCCoTAYc5wNA2dAAXnBsXiGGYIFk0mwylcdnUsgwJgiZAQg0ELBsqKuxw4MAkyjQYgwcG0lkg6m4SiaXSUAAUZCE2rzVrk0KwumsDG0MJdPt41mBnMglHw+KoEiAAL4sf4cKnQADaLuA9o9TC9PttAF0mO7PcHvcGA0HQ5HfeHfVGw4HY4n%2FQG2FJCc6XSnGWpXaBLlJCoqrG4nDA3QAGJjl8OVgCsfpTAtR6gAxGR2x3qcYwNr3FgYLdKyBpAhCRJ1I7sNiqZ6QPnC8WvBmXakq+HV%2FXG2Vm7A2x3212jD2un3nYOWCOxxPOBwp0gKnbvXOC0WS8vcGvAx%2FNw7twhW%2FuB4XkevZ4gOCRDpekjXlwd6QDOT7zq+S5li6RCfmhTA%2Fmwf4AYBh7Hqe4GQVIo7QbAk7To+eYvoupaui6IjVoGIjYU2%2F67oBZAEaB%2FbQOew6kVeFE3nBD6zkhdHLrWGEyWxuGcfhwGEWB%2FEQReQnkWwolURJtFvqhlbMS6MnVlu1gcSAe77jxJ6qQJUHjiJsG6Yh+koQxlapOGMneeZO5WVxtlEWpJFkU52kufeCE0QuBmeUwuA+YlDa%2FhZeE2cpvFnupgnhTBt6ubFyH0RWTBEMlFX+ZZ1mdlldl8Q5mkRZR0XUc+cUeWV9DJT11UZXVw4gQ1OVhcJkWFW1emdaVLp1sl8npYpmVDSpjW5Y5BViTFHUlcuRnrmu%2FW7tQ5anadwWqekQ4YMK3RoNgLLrAgnKFOo9AQeW5b6B9X3ltSt3wl0D3ZqEyDqAsKzjhp+XOZN8HtZJ8VlcZXmpThS1WedZ3%2FfVIXXSwgP3Y9UisqRr3vZ932%2FV9AN3cD2Cg1I4OwJDEjQ3l42tQj017ahq7GR+ZlpQFLbYxdeNXblRMM095MFpTf0%2FVTdNAyDbhaszENQ12zVbUVu1SfzGGrn5Is1eLuOrdlMAEyAMsPXLL0K7ANPUyrhP0+r7hg9r7O67DE3bYj7mzUL4bocLGOi5bl18XbDsk2Tztva7VPK39qvE0zLMgGzHObXDwe80bDHh1+TBm9HFs4xL1sjbb0te0nz0U2nStu1nDM537Bd60XBtI11mHGUx6Psa2seS%2FHTdqy38upyAbsZ7Tntzz3rM6zDXM6VNbkzcukcR5X48KVjtdW92NvQAnzdO23S%2Fp53a%2FZxrvub%2F729adz4n73zDFj0DKZU+mMxYXzjs6W+c974u0fh3D29tm4bzzlvTm39d48z%2FqXN0gDGIn2OufbGEDG43TvqTVusDl7P0QevN+WsP590Dj%2FHaQ9ZrAKAfg82k9wHT0gbPYmMDF5UIQYnZB+cA47yipg4q2C5on0DKbEBMceH13xvw2W5CF6Ky+ivK2oi6G53EV%2FFqGDf4yORnI7ygZKxJQIWAohvCSEvw0cnB+wjM7OO9prQxqDC5B0HqHZciiK5VwnidFRV8G433UY7TRKdtHuw8TQ1+Pt6EoM%2FmgkxUizGGwscElcKU7FT1UVLUh0C4luKfiIpBBje4SPQdklhgTUIfisZhUJZ97E42IdEspAiKmUKqUk%2FRqSfEZL8cwkOB8WnyJdB+WxXDwkOJKTPPpLiKFCKGavZJ3dakMPqVk+GOTWGH1mSIDpoDimRLUWs2JrjBnwOGTU0ZdTjH6z3uY4e6E2noQWdXbhyzrmlM8fPeJ7cdHUJGd415mT3nSNycPc5yULnKMBcNG5ILBEJN0V3Lx790mMMkUcpp0yAFnMKYswh3THG9MxQMzZjztlQvxUY2FA8PkIrYbMmSfywlUrrkC1ZdL7kMohdU2hLz9lvPZfCk5hkUoKIpf8pZ1KVl8NuaCypjK9HPOhVKtl%2FiOVyoSklax5UlE1zRWtdVwqNnYshbqllvj+6Gtlc0hiq5TVzKVXyrpAr0XAp2Xcu14LElMsdWk1lEzTEkv%2Fm6T1h0qqUr9ZfANQqg2aoeWKp5Eq9UEoOXC457q3TzOPryzpVy002ozVi0NOKQViOdUwmNUy43eq9R+JNyr+WputU4mt9L7XipSXmqNLrJklwsb88MIhy2XIiVW%2Ftida1wOzeG3NTrxnjpbZOr5CrMJdt9ZWvttKB0iqHTmkdm7CUNOJa22Rs7kpztRaqwV1bl2DrrQ6jdkam1EuLlgixj6WLmqKQuk9UD+nnq%2FcO3Zkr83StdUW0lboeWVQtQC19i7T0fug6usNOqf1jJvYcgDnzZqVgqoqw9FbwPX0g+srRMHL1wdHX+29ZHOX7XNWavqybj30ZiZm0VBHcWMz2Qhg1E7APD1XFR71NH51WsExqld7j11Xt%2FVu5tjT715J4wUvj3aU09IY8Gpj+H60Zsbdp%2F9ASUMKePopl9%2FqINCbU1swjmniMFplchttnbwwfiM0eujUSzPCYvRp1j17fNIdjbI9C8mRDOctVhtzqnP2We%2Fd5mF0bdO7tmkl4+IXaPKfC+5rL6mvMxa0yRwtCWgMGZkqlzDrmVO2os9VsTNn6t+ca4igzIhStKfSx1s9IbsuwbxXVuL0nyPSWa0wEbLne3jdw5N7rDaJNjp03ewr3GeqKpW2l9rFXMt4a29Znb7HSP2bbZWI7cjFqrdM5Vy7nmes3dsxx+7sjVxPeCxhlVZ2MUTa6597b8Hdt2aNcWwzh0XunbW+dzrYKpssZmz5xD82uMzKe+hE7bWUdg42xD7VX3oe3Ya3p4eQOK5I+J29i7m3IfXapz9u7cOHOE5nct4HPbmdo61WumrWO8vboKzJor%2FPAzoUZyDkngayfo6u8y2bOOd3S+XMN3qAuTM0oix5inUO2Oc5pwd1CuuQMK8F4b97rOTfs7N31+LtOuVPbkvrgTqPweq7Z+r7HUmtcLflfWRVtuDdqqXWQj7TvA8S725x418asJBbT2B8rpPY+O9F5Tl3c2Q947LmnuXGf+Nhez+UuPefTexc11L0PDF5d88jz7qvUHc+ibrxr4Pjfi84NLyZcvxn2%2FK5z+T2vzv699%2F29rsPC1kqowwvNOxf0klvpgL9Bvc%2FQBQFgAAWWwLWdIuB9AAE4SAQQADLYFSLcagF+r%2FliP7gK%2FZ%2FqAUBv3fh%2FT%2Fv9v4SDP1SHLFrAgmpF9XX22U31PTIDAC4FbEgPLCAhpDkCkGwDIFRFEHUHJiuH0GwHLASFrH0HSCIIIJIH0AIPoAoLiysG0DGAhDehYFpDQPhFUAnBOEEH9BYFoPoILAzFAHYC8DGDLAIJ5UIJTEuEgGMBgAINIBYBMDADgCMCclkJIBYHhCUHaDQH32FCUFFDzhyC6EQGWHaAAGFOkuJkClg0QxhzDQFECekmpA4eCEAGDqRmD6QyhBBYAMBCh3gyh2pBDRgOIVxCCqxxCWBJCIBpDoBVD5C0BFDlCZCEg5CQANCtCdCRQWAFhDDjDNCIA7DRZLDuJsjUR0RCiaoHCaUnDxoXC3CmDUDPC2CfC%2FClhBRZwgjhDXRzxbhw85wpCjBkjUiFClCVCUi1C0iTDThMi9Dsjcj0iCiLDLDqRrDyjOkqjo9QpEM6iFYGi6RWDvD7ZWiAiOiiRgiywSDlsIIJCBihiJiRikjYjxj1CpjtChQsiDDtQ8izCligpSibCEAKiEDIDHCNoXUdjGCUD9ivD1BfD%2FD2inxOiQjejK5rjIjbinjhiEjRi7iXj8i3joBdD9CciviFigTlolI84yjbD1iQTqiwTnC6DXDdioSWCYSWj4TAiziui0IwjeibjojBjMT7jsTHi4jJj8SZjiT5ipjyTAplj%2Fi1j7C6TNiaitIIT3DGiDjYTjiESBDuSQiPoxDmJ+jBTcSQAHixjUiFiCSiS5jSTZTfjKTViaTlT19QSxp1SmT6jWSmjDi4S2iuShDDSwjfoBSYjxTLTzSbSpT7SjCySnSVoXTATaT3T6TPSIoNS9i2TmijjOT%2FRbQgA=?setting-toolpen=1
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VNNi9swEL37VwyC3ESw5U0IuZXupsce0psJRZbGjlhF2krybsKS/e3VRwo5uLA9Flnw5nk080Yz8r8m7pCu6Yq2G1rTJi62XlPGNrRtHvKub+uHChq3QL9M4WhdBPRRvSqJEI4Io1MSuLZmBBU8aGXQgzLBgsNRWeMX7CsIrjVKGLnmZ4V+uWCPzRKeuDgW7gJHq6UHPHMR9AWsQZA2pKPcSNDWPvuczfMTAh8COuBw5HqAMDkDvLdTiA48pGMp/N7qKcT0IKyM2p19A7aEb+q1qDbTqY8x7JBFC9Q6iQa8U5SjqQDCWe8xlxE9rJPoUoL4pdJfHHq/hRGNwwXb/amQft/t6MC1x6qr8/XWh6ojjNC8G3L4IMKeekU+OoJyRD/1hLaH6p34yQ1cINm+XykpOu/xvhj+cuqtjpiwFdl2G0qEckLjzz2h7EBJ286xrJl3rtezdDMbZPWXhA/z9HxoFtkVJdzFzhQyFpWGp5SX0FOBb3F2ChJ8vP2WqDHgndOzigPmkoOPgWMCn+d7cHFeChG77k62YGP7Sff3TNZxOyqVQ5Fmp5gvVl/GYlyrqmNtfitprT+HYuNjX68VOZO8u5ay1Ops1P/e8f/ios6p4i4GENYMWolADtVv
    puzzlink: https://puzz.link/p?tentaisho/5/5/jelcaaeseo6e
    tatham: https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/galaxies.html#5x5:engffuqd
    text: |-
      # genre: galaxies
      # solution-code: row 2
      . . . . o . . . .
      . . . . . . . . .
      o . . . . . . o .
      . . . . o . . . .
      . o . . . . . . .
      . . . . . . . . .
      . . . . o . . . .
      . . . . . . . . .
      . . . o . . . o .
hashi:
  answer: '{"h":["111110","000000","002200","000000","001122","000000","111111"],"v":["0010010","0010012","0020012","1020002","1000001","1000001"]}'
  files:
    pzprv3: "pzprv3\nhashikake\n7\n7\n1 . 3 . . 2 . \n. . . . . . 2 \n. . 5 . 2 . . \n1 . . . . 1 . \n\
      . . 3 . 3 . 5 \n. . . . . . . \n2 . . 2 . . 2 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0\
      \ 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 0 \n0 0 0 0 0 0 0 \n0 0 0 0 0 0\
      \ 0 \n0 0 0 0 0 0 0 \n0 0 0 0 0 0 0 \n0 0 0 0 0 0 0 \n"
    yaml: |
      genre: hashi
      grid: |
        1 . 3 . . 2 .
        . . . . . . 2
        . . 5 . 2 . .
        1 . . . . 1 .
        . . 3 . 3 . 5
        . . . . . . .
        2 . . 2 . . 2
      solution-code: row 5
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0BmAbAEwCMArAGYDGEALDQBzlFoAMIANCJWgDY8DKYAF5oY+GpwC2aAC4BDCHPkxQCAK49MMEACkA9mAB2AAhkALNMbAYecwxAzGA7mHPGMMhHLBwzM4wBGSBBwmOzGcpQIeljGegjGEHpOhuFKxpIx%2FjJOeoGyTmhoJnLGyN4IAHQAOobElcYAgsaGapIBaAmUemqGMo7mlkGQoQNm6cUQEf6ujta29jWGhA3NwyGWhmgAbp3GUTEYmBGGeoMJ66Hh8WVyWMd6uwl2VjZ2EEu4DQAqFoHBo2MACsDCU+KY%2FvN3nM+nk9FsWgV4gBrJb8PQ8NQyMDw%2FZ6CBoaDGaJOYykBoAcTAuwhmzaHQSenI%2FxGx3I0UkxjQkTMcWZs1eCwcpjyg0RAA8ZOEjHEEASEOEXG4WM4LOhaerrC14WglrVECh0FgiaFDOgALzjDBmMAcECKeTYdQ8IxwbSnBHsuTSO2nEndHgwTxqNBSDBwbZyF1QWD8NRJZFqAAKCn2dlO%2FkoFkoyNpJwwhQSMlFNscyDUQiEmkqIAAvpxuHwMDAANot4D1jvsLs9zt9gC67Hbfe7I97o8Hw9H0%2FHvcns7Hi%2Fni5nS6HC9Xq+Xm43Hf7g64clGrYPLq2zeg7ZATjkAE8k6D+q2Wyx2CxJ6+AOz7hsY+LaABichgJAu1zDAHNzwvFZXxAeQEFCGRtEbHhsANBw627a87wfIwn0vFtiDfSciO%2FA8A3%2FWAgJA4CwJtSDMGgypYPgxDkN4VD0ObTtsPvR8LzbQhiKHISyN%2FHhKJAaiaLoiDkSgmAYM4VjZHYvg0OCbisJvPi8IEltcGEgz2DErg%2FwQQCaNo5T6PkxjFOY5S5AQ1TYBQjTIC00AdNwvp9Ikd8hwkUyKIsqirPIWSGKwByWOcti3I4jyMJ4nz+OfUgjMykLzMsqyorsmLoCUuD4tcrgkq4zDvJw9KCPwIyGpyiSwqkiKCoU4rHNKlykMS9SqtS2q9OfT8jLG5rJOk0CbLkzqSpUvqKoGzTqt43z8LbV9ApbMb33I3Lwvy2boqYuLerUzjVqG3S%2FOfV9iEnMbHoOlq8pkk7CrOpyLv6q7PLWtKRoI19CCe9gwdeqb2s++busWy7kq89a6q29hcHBjGoda6brLg2y4fOhLlv+lLtOGu6QfYGhwZp7H3pm%2FG5vsrqifK9zBvJ27NpfdhSHB%2Fn6aOj6mdO2KfuJjnrq5jb9NffBwYVoW2uO0WvvFnrJcq6Wau5uWTPByacZhtXCYl9ntYBm7Zfug2hwm8Gdu2j8DeVgCWA9z2OpZmh4bKpapatrCYxAABZbBSHqQhjEIeh6GYgAZbBiBWegY7j5jw8IfBKmjwhPwATkT5PU%2FT+OWCT7Pc5jgvP2Yu1QsAz2vdhln6lg8gwD4Jvm5YPGHTkbByHiSRtGckljGwFhKlIYxfdn6f8GMaeaGXsD%2Fe0R5OlsW87QHp0MVENz8VEWsDy3hAd4E0BuD6TpW2nzLH4PFwIHMGBp%2FoISQAsHw%2FA%2FyoX9ODRF6ASGMwZQwgACJEZEiAej2AAMKHRVibAI8R5RILelRXubBW5FXbubJaF8d57yUIPaImhtAYFvO0DEa1b4yHvpeR+b4Z4v0gO%2FaAsFf6+D6ixNAkptDEDtMPPoggRAwFwPUegEgzJYKkjgu0HhojIiPiAD0ohODKL0Ko7Ar9OFsyIU8EhnB94ULUa0do98eIMKYS+GeEM2GcH0WYABQCf5oD%2FnwwB38QH2DQOA9QkDoE5jgaAzB0MIqRU4GguUnQIk40UXgi8BDNblWIXeUhjpzFUJoWgwMNjiiMLCvYzKKx+bOI4a4rhnAeH%2FxqXBARS1cAiPhDIcRR8pGANkY3bBvclGeB0RYnUAyVFoD0VUj+hDN7GMyaYshB9KGwEsQyehRS7EsPJBU68kyuE+NqZ43hbjfHwLAUGIJMSYFhMQcg3GjNYkYNuUk02bc%2Fa%2FRABk3e8zsmH1ybQgpWFbElM2U4nZb9qncMOfU%2FhgjYCEFaWI4QnTpE9Kef0rRgzVHuhGRisZEzwVTLSUY7ecz7QLJycs+k1jAXrJKfUTKOdtkuOOQcrxLKQB+LOdACBlzQmcoSQzEWDz4loubt7fBbziafKyeQ35sBqH%2FLWXfOlDjGXsIJQ0upfDlJNO0PCzgoj2lIskSi8SU1nnaKxcsnFIBLXjOZQ0hGsBpXfNlUs9RVKLKFOVa2cpjimW7M%2Ft%2FLV7LOUBPOSGXlsD+W3KidEqB6CRXyPduil5ErDEzJJV8slPz3UKvyUq4pvqHHlPVQY1lRzHW6tgKQBFRqJHQC6TIs1iTU12uxVsUZQz8XlqJZmy+pKzFyo9VYr1NKfWXj9fPMtEL9keLZXs9xYbAmRqgVcmNya412mFQgAVfSxXJJgKkp1HzZnZqHXmvJdDvVFsnQ46dlSNWQoXTCpa+qQCGo6Sa7pLae4HttZi4ZnbcXdodRm51Z6ZWLIsZ6wtdivhP1BWBudIbF0nNAeG7lFy118tOXulBqsd34ZTf+8CYtoDHo3hBrNUGKW2qvQCm+tLWwIdYQGp9FboU6thSAYRBq2lfsbaauR5q22AY7ZogDeKwPTOowO895Lh0rOpUxidBkHFbJney1DQbgGnMwzynD0a8OxqiduxNu7RUtzTSkyV6TIOuug38gtN74MaaQ4Gzj2rGk8b4x+gTxqhM%2FpE62%2F97brXAak6Bzzfa5MmJzW6mDo64MlPnv6rTaGvOhv0yu4J66TObrMzEizxHnlkfVhRuzxL5O0eHfm6947b0tjS6Wx9vadPceaXWwTTbUXJoteJiLkm7U9ohbJ09NHHN0eU2O1TTW0sPrBQYlDULvFLpyxGvLuHwmmdQSVqzHtxW2fAxNmrU26sMZS62BbHmOPzsra+7QLT+OIobb139+7rPhfUTakbMnYunfixepLqzXOpdVbd5b7idNzuXZtqN1yIDEa3cVuJln+upvK51Sj7yXUJac%2FKy7YPrsQ%2FY+11bhLGE8drS9+tyLgu9IUWJsZEmu26P+yevHwP3SweJ5eRlbGMu6fu9C2HG2sOrpCcZnbhW9to9K5jgmryTtc8U5exVfOWwC+fm1sbIvvNU7fd1wL72Qt%2Fq+4Nn7kW%2Fsxc5w5%2FH03eeNbsQLhDQuVsvrFxh3LCON2RLl48jHpGlfpvG6r3Naj6uMYqmp13kO9cdZ80b2nPXhOM5IxblnQ22f2tt1RwHg61cg5UzHprAu1W6+0xTzLHLxeGal4j5HRWE3y4O7gmzR6qv9qB0X5zDW5su9J0LrLVaePvs%2FSbtPbec+s5A+zvPuP7fc8pcls+tYgA==?setting-toolpen=1
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VRdb5swFH3nV1iW+mZFfCQhyVu1LZOmSXto31BUGXCCV2Nntimpqva379rQjAF928tkLF0f349zD1zMr4ZqRjYkJcmGhCSClSxjkoRLslxHfof9uudWsB0it42tlAaDfFNcIlsxxI2gsjSo5bZCxmrKT5VFuebliZmb+BOihVbGIKVRqVrpEYtqZSyyrUI5sy1jElF0plwvbuLP0QLdItnUOdOoUI20xtfpM4IN4UyWLguHu66+C4xdYOeGJHty4a4yxFCpIIXuLx0FYHOm/k45RyoHeZIFuh8U/Ok6pUL81S2XViElXSHoQj+6uDslGsuVBNYliKVVi1YL9JU/MR/at6SO18xHrWrEaFE58E8v0KPqItjFOrJQX+mSaWd7mUPUQjs+rXackAQqjgI8J0h+1syYHToxqaHbfUVNxcmP/Z4cqTAsyEL/usNDkOEEExzDjvDhDReqzjl+y7CPwCQ5BC/YNPpIC4Z3L68Ed02AjeMU7zIIg0Q4CvEB0mwdkgyQJHZIPECWqzGyShyyGiITn3UyrrXejJE0HVdPJ3w20bjWdjuuFYXxFBoxugpx16linutciasq4FVwXQj28B2T+F2ZCerVmaBeoQnqVZqis77rWV+v2ARNZ/mms3y9ehN0O+vbqTgDzzJOl4CuCKYahubhzoGgquCy/+qc9aUzW5jEziroqb8umWCWDZweuRBMOwcDiaGA8f+6o6Y16wA3ObXqbKnyRuRDxPPoQ0uuWeHGujuelXg+dYfXIMji1P8339f6359gSGEKXwN8wX5nCYndYPpD+OF8fviJ/hfCXlzHGSQolDwKXlh8CH4D
    puzzlink: https://puzz.link/p?hashi/7/7/1g3h2m2h5g2h1j1i3g3g5m2h2h2
    tatham: https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/bridges.html#7x7m2:1a3b2g2b5a2b1d1c3a3a5g2b2b2
    text: |-
      # genre: hashi
      # solution-code: row 5
      7x7
      1 . 3 . . 2 .
      . . . . . . 2
      . . 5 . 2 . .
      1 . . . . 1 .
      . . 3 . 3 . 5
      . . . . . . .
      2 . . 2 . . 2
heyawake:
  answer: '["...#..#",".#..#..","...#..#","#....#.",".#.....","..#.#..",".....#."]'
  files:
    pzprv3: "pzprv3.1\nheyawake\n7\n7\n0 1 1 0 1 0 \n0 1 1 0 1 0 \n0 1 1 0 1 0 \n0 1 0 0 1 0 \n0 1 0 0\
      \ 1 0 \n0 1 0 0 1 0 \n0 1 0 0 1 0 \n0 0 0 0 0 0 0 \n1 1 0 0 0 0 0 \n1 1 1 1 1 1 1 \n0 0 0 0 0 0\
      \ 0 \n1 1 1 1 1 1 1 \n0 0 0 0 0 0 0 \n1 . . 3 . 2 . \n. . . . . . . \n0 . . . . . . \n. . 0 . .\
      \ . . \n. . . . . . . \n0 . . . . . . \n. . . . . . . \n. . . . . . . \n. . . . . . . \n. . . .\
      \ . . . \n. . . . . . . \n. . . . . . . \n. . . . . . . \n. . . . . . . \n"
    pzl: |
      type: heyawake
      puzzle:
        rooms: |
          aabccdd
          aabccdd
          eebccdd
          ffggghh
          ffggghh
          iijjjkk
          iijjjkk
        clues: |
          1..3.2.
          .......
          0......
          ..0....
          .......
          0......
          .......
      code:
        cell_rows_bottom: [5]
    yaml: |
      genre: heyawake
      grid: |
        1 . . 3 . 2 .
        . . . . . . .
        0 . . . . . .
        . . 0 . . . .
        . . . . . . .
        0 . . . . . .
        . . . . . . .
      regions: |
        A A B C C D D
        A A B C C D D
        E E B C C D D
        F F G G G H H
        F F G G G H H
        I I J J J K K
        I I J J J K K
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0BDAnAGYAcAxgOxoCs+ADAMxoBGhAbPSADQiloA2fAMpgAXmhisALNwC2aAC64IuRTFAIArn0wwQACTS4AbgE8ABAHdcAjGYhgjkNGfkALZ4khmwAO3kB7MwR%2FfxkMADozQVclZwxQ539CF3czXhtwgB0fAEZIgEEzHw0ZJjQENP8NP1s3OJiINAg0%2Fj5bX295W2DQyIBJLrN%2FCx8WgTMZXHMyswwGpqyfACZIgBULQLnY5vS2orQjctmY9DNcWadOFKq4VxS0c0nzAI1SO5UzyoQfcsX6NdS1S2jR2rVshH8CBkQx+Z3QuCuACt%2FL4mhdGi5Nk5FpICrN5AhcGBbvIgtUhskgfNQTY0sEsJgYc4rOMPjJ%2FBh5ItBP4+Bp5GB%2FKNSP5GtAgsMzCszABxBzOOpmbQ+OBuClmQxvMmjJLHbZjNpXDqQxoIK6Qsy0bzJOqnMC2HxCtCLbKeCCoTAYcVwNA+dAAXncJlwVgA1uJuMpFNhNHxfHBdPE481CIS5FwQI7ghYRXwYASNGhZBg4EZrJBdIINBB%2FKGNAAFJRpXA+R2kt5oUih+5nHwYCxHAIpe1mZAaEQibThEAAX24uwwMAA2kvgHO15wN1v1zuALqcVc7zdH7fH%2FeH4+X0%2Fb8%2FXk%2F32%2F3q8Pg935%2FPx%2Fvt9r3f7ni4H1F2gJc%2FzjH4gNXEArBMesURqZcl1oThyHPchkNQzhaHPJCsIPJCUL%2FXNIV0ABiWhyIojM3DALtwKA3EkJARQEB9eRdF2bA3UXdcoKmWDfC6BCkKWc8ck4ETCN5YjYDIijyKo1waNDOiYAY7hmNY3R%2FEOBA+CmDMo1wGNeXEWAWTzHjoP4+DgMQzh6FE+zf3nKSEFIuT5PUxTaM9VTwkYjSFC0nS9JMAyVCM4JtF0czZ03XiYLgwTbKQqhHLSyS+GkkBZLkhSlJU6A1KY3AWKC2BtPKULwujKLTN4gQ4tAKykogpcxJEg8lnE5yeFc9yPPynysD8gLSs0iqQv0yMIuM6KzOsCz4pagS2rEhyuqczLstyyivIK3yiv89TxvKkBKt06aQEMub6tiyy+NahCxLSzaMpcrK3JkjzaCG5TDuKwK2MmqqrpuuqYsWpqEus5KV26zql3oHrtq+nKfr+wrAdO4HzqmsKZtqkzIcah7EtWhDuo2pGto+naMf24b6OOkqytxi7qsJyLiYW0nlseinbO616afevrPoGvLGf+kajrGtngtBgnrtmiHeaW5qBZsldkcR6QJLptHds8pjvJl5n5YmvGlZq7n5oajWYae2zkZF6QxaIo2GdNg7ZexhWQcu5XwZ5h3oZW7Wl3188qBRw3Jb2n2mdGk6A+toPbduknHYjuGo84EXY49%2FrvsG6WsZZoHFYzrms%2FV8Otbz2PEdYOPxfpsuk%2FNlPWatjmwdV0P7v58nI6L89W+LiXS6lruK8ts7++Dwf7eHzXR7z1vEbQg3269zvqOTuXU77%2FHM7VsOydhtrJ4wqeO9nw%2Fu+P3vF7P2uL7Xp3BfhzDz26nIvVPYJxNk%2FeeJ8342w%2FkPKGV9na%2F0AZtXewCZ6JzAQDSuONq6cxVkTVesCR7XwQsjXCNNAGoxAb9cuGCF7s3frgu2d0CHryIS7TgiCabIJLujA+ZtwGvzoVAhhddL6EPgZw88yMHIUNQaAvhNCIGCJrsIz+zDv6RykZIzgkggHcONlQueCiBHYIHngphfMWHiORjog8rtdHTx4Y%2FeRftMFpyXufGBFj1F5zsbYzgrB7EPzQc4i2iiTHLzMdnBuG82rIwCX4gi8dZEGPQS42h4SPH4K8bnNqsdSGx3IUkxxwTfahOMYHHBIcsk50brk9hMc24oOKXI0pPcq4VNMYwqJcCf5Lmbg06RRT9GYyMe09OlSV7mJqTEhCsdqaxx0TI5pKSQltKwR0iJXT649LHtohp9995ONaS%2FMZ7joHVOiawlc48DyxwCUs4Z1C0lhI2ZkqZlzxF3IaYkvelCRnPPKeMzpIiv5QFgAAWWwFQPISwzD4FYP5AAMtgHIKxiBwoRbQSFSwEWwuIOQJFKK0UYsJTi8IsKci0CoP5DMTTHmGNlnkRihAwCNWSYQQgmcIRQl0KVbMZhsC0HCFQMweQRVCtYJacIkhLRUXWUCzZIiRSNFnH+JeEFQC8D8OUZcQr6DSCFTkGxUFIBuBgIxdwxJXDAwCmgAAHrjHIGYIR+GEGIGASx8DkuIEM72nJgjhl0I6H4GZ%2FW1jQNgCwprXDmvUva+QeAfBvGypyUqbEXkKreexSEPwKjyHjdDLV+avqIXCPq+y4QjV%2FijRAM10ALVoCtTauNDrdAcG4C6+QbrTKeu9b6zuYbA2wGDRGEAg6I01rrbah1ibk1o1TQgdNgKzkqNDiKb4g4C08SLTq4Cer3aVuNZOmN9buCWpJLGpiBbYBLGdUKLtoge1eqWD635yTQ0EnDUGp0H6A0TujZe%2FNM6WxzsTMxJdpz6FVPquu3NLgt3xR3SWlY5bDVHoA6ekA57rWAevSAAxnbu0eufa+ulfrP1DszD+7g47I0YenQmkDrgU3gblW4qDkzs0brzQhzVvpi3Ln+OWlYVbuDHsvdh5tV7W2wAI%2Feoj0Be0vv7bPcd36Q00Yo%2F+2tJ6GOzuY%2FO1jGaV3Qa43BoDbFt38d3X0stBrD3Vvo2extF7MMWd0HJ11j7iN9rfcs39X7h3UbHVpujOncPAaTQZsDaa2OnyEaZ2AsHN2tpnLuGcQA==
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=zVSxbtswEN31FQSBbIQhUrJEewvapu3UwdkMo6Al2lYjiSkp2TGC5Nt7R1KOU3To0KGgCb87Hh/f3ZFyP0dlNZOsZJlkKeMwslywLM1ZXnA/0zjum6HVS8Jux+FgLAD2RavjmZxU2zpSN8em1mQ4aLK3TU2afjDEGtO5GVkdFCw502lidj6k0rBndiM+8hm5Jf3YbbUllRn7wfl1hzvqEAZUpAE/ks3IV0Dm1Psl0qkz2U7RSCdm5P5k3m/v9RHIwWU1UcSByhvxAU4x4/6Ah509zWDG6kDUACGVsb22SJcBHagZ+3eEO2M7Ynpgs1oh1w/T9LDqfAGM/8fdOebmBqua/WEgduwx+9+4Kmuc087TYSFRQWfcgPtXph2HxkCupobCW3MikN/n5hjK3Op+PxyQUyuQHvmv2VEbFM/YWlvExpKUNL4DUIsGSgPH4knww6Y9Wu3ckux1b6FGd1AadVIPmn27u2M71TqdrFN/SdJNsqacMipgcrp5pW60O1Vp+rqmlMlN8nzxLJ9fGA0dvsYrMGiRFXTpmfiG0SKXaGXRmvs1EawyE2il0ZLyypJlcbGA3527rWmRPsOoOaPKQu2+rygTuN5Cs4ISRJ8wkOeS8SKlSwHp5AvAPOA5PIgiC7iAzEsRMfjLyZ8BngdcCsZlHjH45eSfAy4DljnjiyLiEvAi4EXBRCojXjDBgwbwMSGCNvABDueCj4lMRJwBns5CnVF/yd80S9QWNcvsTSfqmXRK1DlpK640g04ZtUmolVxEbai5jLi86Pea0ykGc5n0p295YS486ucCMGqDruAzCP2p1D52qtatHvTUL3A8NG2rLQY46DFcAue/ZDurOh0ceMk7E3BvtmO7vfb4KxG31o3VFT60YD6a9rwPxkuSrEXpv4rTKP69BY8JHsxLQp+on2toJss2iTfSv3tK1/f+j3f8fyvsE2a8BoLK9Lu2qQa6SX4B
    puzzlink: https://puzz.link/p?heyawake/7/7/d6j94i94g061vg3v001g320g0g0h
    text: |-
      # genre: heyawake
      # solution-code: row 2
      7x7
      1 . . 3 . 2 .
      . . . . . . .
      0 . . . . . .
      . . 0 . . . .
      . . . . . . .
      0 . . . . . .
      . . . . . . .
      # regions:
         1  1  2  3  3  4  4
         1  1  2  3  3  4  4
         5  5  2  3  3  4  4
         6  6  7  7  7  8  8
         6  6  7  7  7  8  8
         9  9 10 10 10 11 11
         9  9 10 10 10 11 11
hidoku:
  answer: '[[11,10,1,3,4],[12,9,2,25,5],[13,8,7,6,24],[14,15,19,22,23],[16,17,18,20,21]]'
  files:
    yaml: |
      genre: hidoku
      grid: |
        11 10  1  .  .
        12  .  . 25  5
         .  8  7  6  .
         . 15 19  . 23
         .  .  . 20 21
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0A2ALABwCGAxgKwBM+ulAzAOzkCcEpIANCKWgDa8BlMAC80MAlwC2aAC7EIxOTFAIArr0wwQAdSQy0AAjRkAFgYB2qyQCM0CAwDMEAe0kGAjAZnODlcgedzHg4A80MwcyMANzsATwMefgA6AB1zdySDAGFAjDRSVRkwGIsrWwQMA2J0AwiEvl5KmRNFL2dVUhMQ1uIDDEhDZ3te0iGwhFTzAWdeQrBAhOcINGgDFwB3X0yAcWLDZsNLGztKuqHlhBCNBxk2tbA4E1uhgwhndfN16ohJtMQUdBYVZwNDmdAAXhMkGcAGtVJwQAo5Ng1LwInAtBgZpBHAhiNIEeYhu9RrwYDI1GgAL5cRKNGAAbQZoCixFmYmg7ncNJZbNUHPcAAYeSBWeyYNyOMAeVSALocZmivkCygyqUisX8mB+DXKmDkOUK6VSpXi6CEXVmhiWrXQXAy+XMm0Cg0mzUC5hq3lm+iGp3qgPe22UYVuvXQSjc2XykDoODzcwYRkx0jEEFJ6AMmNosIZxVfWIABWcERkeYZgo45Ed5CrNY4gsdlcbCsr1ZTMyGWgAxIK+%2F2Ec0wKQYbmM%2FgkpWQHIECCZFo6dh%2FhAkyKoLAALLYcgZSgGZi4ScAGWw7koSUI+8Pgq3lEPe8IDGPp%2FPl4Pz7vST3QvIk4RpK7WBe37PtByhEcxwlScuAcMB+B7EC+wcBwESRYhsAcIZJC0aoNgMbBBSSfwMn8QjcAMQj8AowdqjnLRnBiBBeGIWJUMUdCXA0BcljEOUqSAA==
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1ZNRa9swEMff/SmEoG8i2HLspnkb3bKXwR4y2EMIxZHPsahidSe7aSjpZ99JShfBKOx1yMKnX+7+uruc3a+pQRC1qES5ELkoaMm6FlIuRFnMw84v64ceDSyZ+DSNvUUyxE/UIzBoVM+G6bADZB3aAyvYaJmsmB0U3Mh7egPTA4NnwBNTYMzsRn4uZuzeDg7UNOpnuMQ7Rtl4X+/l2Ng3I2lNqvcyZDfM6RaYRbKUxQHQS62tIRFLUbalBNEemZyxr1527K/SJGuxBfRaBjqvzFDv+9HrtfY4HBtsvR49e9TtE4JzS7aHAamMVa9b+ziJ76uV6BrjINvkoWH5NtvwggsuaRd8+8bd5D35W8B32+yVCHaNAr58PQse8yGby5IvyYm8CgrN+ZZE5gHlKaoCSkgZ42SKao/INUG3HqVkHsQXKQnatykJQnVCqphSKlTFlO5SFG6jiq6ojjmltdTR61rMn36sY3Pc6bCzJjTH30FeSqMy8PCNC/le599UEq0Eb5D+/Ie1h6Rl9HBpube+RPPYGBMt1ewvP7dgYITE6VEbA+gdHAnTBS58Jx02B4iABgsPNtqD3U1ml5KQxyW01QjKj2c8Pllz2sfDOcs2sgzfnF/1v1k0bjRS54y/8LA3pZCi3GbhkH84bB82+r9o1IuveEMCyg6d0Wrk2+w3
    text: |-
      # genre: hidoku
      # solution-code: row 2
      5x5
      11 10  1  .  .
      12  .  . 25  5
       .  8  7  6  .
       . 15 19  . 23
       .  .  . 20 21
hitori:
  answer: '["#....#","..#.#.","#.....",".#..#.","...#.#",".#...."]'
  files:
    pzprv3: "pzprv3\nhitori\n6\n6\n2 4 1 6 2 4 \n4 6 3 3 6 1 \n5 5 3 2 6 4 \n6 6 4 5 4 3 \n2 1 5 5 3 1\
      \ \n5 4 6 1 4 2 \n. . . . . . \n. . . . . . \n. . . . . . \n. . . . . . \n. . . . . . \n. . . .\
      \ . . \n"
    yaml: |
      genre: hitori
      grid: |
        2 4 1 6 2 4
        4 6 3 3 6 1
        5 5 3 2 6 4
        6 6 4 5 4 3
        2 1 5 5 3 1
        5 4 6 1 4 2
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0BGALAMYDsxhArAAwCGATJcRAEYBmlIANCIWgDa8BlMAC80MAGz4uAWzQAXahGoKYoBAFdemGCAEALRWgAEGAPayjplkbl7jPfhgB0AHQB2uJ0YBypo2%2FVpJjQEI2pkZDRqBAwjdTcMAwg0CBsAdzAeIzA3MKMEUzTLUMJTXkC3VzdaLwAVNL9Ew1SHXli3NAA3EJMDdDyMSDQOGz1TdTg9UbQATyNpajm5ccIp5TzShA6EKoBmOrs4hKSUo1bYllMEaUsOsPRqEYArUxzTweSbRqGqgTL1ORgUy5UrJaD5QpGGpGADiYG60yMWjccFslmsUVW+Xi6N6zTOfDaIxyxWSCBGVyMlGy1lsIWMYHawLQVXciBQ6Cw4LgaDc6AAvHowMskJwQEoFNgNLwcnAdGYZakWAhqLIxW4roVSrwYHINMMQNIMHBOtRFToBOoIKYANbqAAKijO1DcGrkZzshBtiJdGDSPWWo0ZRmQ6mEwi0ThAAF8uOcYABtBPAWMpjhpjOp6MAXQ4yaz6YLmdz+cLZczhZLFerWarRfrlbzNfLtdz3GoPIwibbMo6XegyZAaUW9tebjk%2FaTlA44hL4hnc44lBL0+Xeens7b2quOgAxJQD4exbZMja+%2F38E5pyAFAgeXIdK1sOyIF3U+KdABZbDkTy0IwAJziFeAAyeA1AAHIBwGUN+tDAf+EHEKB4FOFBQEofBTj%2FrglDkFeYrbgge6HkeXAnl654wJ414sGA%2FAkaRlAsCwYoStQ2CXNcOjRAURTYJQTjkEYnjCYJ4hUk4+BUse0T3jopjdAgvCLGxygcQUWiPqYyQxm2ikhCpMyTqAPDjiEiaCeQS5CW2GQQLYMDXnYYCTA+0DXnIaAAB7uSAtBipc45CKIMC7Mh87cGUO6wPuTFihgeq2mIsAah0CVJTaaDYPZjkeeRcnyApSlGWpkqaSlIABEEFnvmZXnEQOVkcKJdmQHlzloK5ejuZ5Pl+fggXAnIIUpeFTiRURjGkRlBRZToaViFwiVzdluV6E5BV3kVsAGcpqlcOxUplJV1XBMRdW8g1llCRwNTkG1DkbflIAuW5m03v1Oi4ENwUiGNEVxtFjUgHFM3LZlp3MrNyU5e1z2eYVfl7aVh3qcdWmpYE50xum3BXRZTW3fsD1cOtH1vT1H1eb5OjiL9I3%2FWFgNRbwMWg0x7AQ6tC3Q9zsPky9t7ybtJUHeK6MVQt2O1Xj9WEwmzWXqTQ7wxTXXvULX2wAFXBBYzoXQONk3A9NZEgCtyW8+l%2FNZXDT3U0jxWGeLR1S1jNUXXLBONYrt34Srgudd1vXkdrICDXrw2jczE1A2zINg+blvzalfMW5D9sdVtIsgCjruSyd0ue7jpk+4mok2YHasvZToefbTsCRyA+sx0bLNTbFnMw6nVXpyna014j23I2LMxlRpRcezjl3mb7letWTQ9cHX1Ph%2FTUd%2FYbxvx+zScHj3UM2xnq1ZwjOc7XnY8Txjp0y17ZdzxXt33Y92evRrVNa43IC7Azbc71Znvbutsj5LRPgLZeN4naixduPNG5Up5VXvqXfGT8ByVxJm%2Fc+H8Q5rx%2Fn%2FTeBsAZxyAYnEBEDe6LUPmfR2I9nb7XgRLRBmNkEl1ntdDBt1lbYPVng7+fkN4t2jkzdupDO4c3iqA624CB60KFjAq+cCb7uzYTPb26CEyVwDrw2un9640z8j9IhACO6my7lIyhYCaFBwvqPZRCDJ6sLOrLR+nCEz3Srro4Oms+o%2F3IP%2FURgCJH7y5lYmRNioHC0vvnJhbskEuIfmg9xnjF6qwdno%2Fhfi%2FIBJMUEsxCczYH2kWnY+cjbHQPobAxhKiEkoI4QrTxr8l4ZJ8V%2FbJOhCHCK3iQk2hSLHg3CaU2RmcKnRPsTUxxt9i7qLcY04mtkWnv1XgInQutunENjn04BliB4RNAfI4eudYm1OcfUjRKTuGLPScs%2FR+DBGBO3gUnZgy9nDMia0uxDDUbMKcXfdhFz5nWR0UsnBKyOlN0eb03e5DdmQ32VYw5Xzqk%2FPiWcgFczfYky8aCvhviw4%2FyEa3fJ4jzGSNefC95ByxmKJOVM1RiTUHyyxbdNJFTwUEoeXkp5pL+nkuTpSvuZTRlRNpdfeldSMXJIVti5pNywV3NWZC7l0KyFFLCW8oVIzT40qqUoyZvzpnT1cdKll1ksG4syfihuOSoVbJheqw+CLymir1XSw1DLzmYsTNinhlq2kGPDs3YlPLtmwopTzKliLdXHPFR6yVszTU+v9tc9liqIW%2FztWIsNjqSlao+e%2FcZ3yC4sP+Ym5liZlY4vlXi9pnK1lZuCWS0JTqo0us+ZU2NDj43ovLeXAcVa2VQI5Ta76jbnnhoFZG%2FN1LXVdoNWistJqK0Dpfqm4d6b62wFyRs0xvKXlTqtm2kVHai0opLX8mZy7+0JirRamtVq62ju3eO%2Fdk7ilDJndGudMS42LqvUkldt6rnVw7SOwxnTX05oGYeqh%2FcT2FrFd2%2F9xrAM3qrSCh9Ab7ljpVfatVMGP2auobO09SGF2F17dezRAdq1pqyVukAO6Q2qpCRQ4j8GdU%2FomaiyjS60M0dZeusDm7n0Rygw6wjGrBUke%2FWRt1f6+MAaZTe2jcr6PWog7AIlIjQ2Sf5URmTnHIHyfnbx0tymGm+1o%2FejTT6tMgGMbukl0GDPSenbJ9tiGFPIaU6hlTgnrJ+qwyvUTDng26dY829jRnhVcdM7+3zFn%2FNWcTLRzDdnA0%2F3WSx%2FDbG4UeeM3bGNiWKPJbUbVbM0YgA===
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VRNj5swEL3zKyxLe7NWfENyq9pub+0he0NR5cAkuDV2amCz0Wr72zs20YqOtJfeKmJleMy8ec94GH/N0oGoRCmyWsQiwSuLc5GWJa5NWPHtelSThi0TH+aptw4DsetlB2y0AzB7ZFMPrAWtx/u79FNyz75aZubhAI7J8xmkG9lsRl/RsemiWmDKMMmcvTDrWGv1PBhfmd6zx4tlt8xAyAw8IQ1CDrBkVB3cpR+xoZ1Pve97ZYO8ssnObc/khCmtdQacp8uQDoW9tV4Ij9YNzBpkcyA91w+rDD711MgT/n31DmVNyhok7NC7F4v6vqgnCHY1mNPUe/MgsbWbjY/XnTw3+rSuA+djtBozFTYLvSi0hip8J/ydnOrODsZxy05gHHp86NVknRLfHh7EUeoRoiYObyneRw1PuOAproTvf/NxdkfZAv/dcC7qffTyhmxfXgVf3gTGPC34tvF1SahEitID+QqoPJCsgNoD5QrYEI4sJhwZJc0qwpEF0mwFbAiQx6QkT4iwPJAWK6CmACUtYiK9SEiXIiXSC2q/2BCgpPbLhOgoKWmZEWEl3dMqJm4rSlqlFKCkVU446piU1AkRVqfEXJ1RjpyW/H2k3o7bbjl743U4WO3PXuYTC8Glw0n6vuMi9ckaR2/J9NHnJbxIrZeolafb4w40TLBK+qm0BucTRiRGJWP4nh2dHGAB/JwNdomNPcz6sEaCjltppxy0ftaX27PV19Ny8xpFTVqEb+Nylf8e49zibL5G/JmH1WQiFdk+Cjfxu1P77pb+F9v37B03SNBac9Sqnfg++gM=
    puzzlink: https://puzz.link/p?hitori/6/6/241624463361553264664543215531546142
    tatham: https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/singles.html#6x6:241624463361553264664543215531546142
    text: |-
      # genre: hitori
      # solution-code: row 2
      6x6
      2 4 1 6 2 4
      4 6 3 3 6 1
      5 5 3 2 6 4
      6 6 4 5 4 3
      2 1 5 5 3 1
      5 4 6 1 4 2
kakuro:
  answer: '[[0,2,1,0,0],[7,9,2,8,0],[9,8,0,9,1],[0,3,9,1,2],[0,0,1,3,0]]'
  files:
    pzprv3: "pzprv3\nkakuro\n5\n5\n0 -1 22 3 -1 -1 \n-1 3,16 . . -1,21 -1,-1 \n26 . . . . -1,3 \n17 .\
      \ . 10,10 . . \n-1 15,-1 . . . . \n-1 -1,-1 4,-1 . . -1,-1 \n. . . . . \n. . . . . \n. . . . . \n\
      . . . . . \n. . . . . \n"
    yaml: |
      genre: kakuro
      grid: |
        #   #    22\ 3\    #   #
        #   16\3 .   .     21\ #
        \26 .    .   .     .   3\
        \17 .    .   10\10 .   .
        #   \15  .   .     .   .
        #   #    \4  .     .   #
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0BOAxgIZoEBmaaAHIaQExoAslIANCPmgDacDKYAXmhgA2BmwC2aAC6EIhGTFAIArp0wwQAdSRS0AAkJ6IYOGCl7SCAPbi9ARj1Sre3HrAA7PWgBuaBAE89AHcACzN9Dm4AOgAddzsovQBBPXdlcQAjPwMMq18DIzBCOCt3Qk43DEcQ%2FQx0vStSav0VTyc3KSqkOBCpFgN3CAK0zOyszisghvd9MCqpGr0620bmvVa9LJn5EI7Y91pEgDlnY1NzdGQ0eSqgszDPQk9ldwzrAGs0Tw3V0PC9SKcDD9Qj4axYBoIIyTdz7HhWTjKKRgUoAqwQNDQdaTPSHPQAcTA+QW+jOZiqHkhGIQ%2FTUpHM7W6vUh0KC7iChAQEH2cUQKHQWCxcC+6AAvO9CO9lNZWCA5DJsCpOB44BoMAjILL3FZrEF8AiYFIVGgAL5sQEYGAAbStwDNdpYDqdJoAuixbfbPY7PW6Pd7%2Fc7fc6Az73cHw663SB0KZSpboFao0RhfHbewuEDrVaAAwsOy+3O0F1Rl5gACOyiE0CNlbYYQgGPchuN9vT3FTVrsLGzvq7+fdXaLA5YAGZi2xSxWqzW0HXII3m5XWxas7Ru761%2FmS+5y5XF7OQPWF9WW4625mE1a12P3WuGOOQJO9yfa4f51998uMx2R3nfb+hytX8byAlh723Xdp2NOcGw%2FF9TTPFdLzEQCxDHCCp33GDjxnL92yzLse1vdcMOfGdsLg3DEO%2FLNc37Ts%2F2I+jfy3Ccd0w+CKKbeC8IvG1C17Fgi1IqDXyPSjT1AJCbQA30UIfJ9RIPcTuKoqSaMvLsQOvf9RzkvSRKwt9YNUyTzw7O9dPAtjIKMlTPyjZUZlTUAOX8AAFKwPE6LNsASXM%2FKiIirUC3NsyCgsgu7CL3XCgL%2FN9UKWFCh99QmBANAAYmzHLctlBYwHwd5nPjfy2FIMBuCyjJSBqmrSFIfLOWFKQNE5XVLTYeVCEVBEqxADB%2FEyA0uvkHrkEKqRpX6iUpWsPQGD0bBwoAViW1b7E27MQFbNzPO8jskrixKyoS2KorOnMouO90joipMER1LLcrytgCqKkqYDKkAKqq2BMrq2qGsat7mukNqEA62Vut6tQ1SG3JOGhsbsAm%2FApvQDRZulZxFo25aojWhwHG23bCA8rz3B8y8ksupLDmCuKhJiq66JZ2n7vNR6Mv+l6cvysIPswUqop+yqkf+wH6pBkAZAQFqIah0aFWsOHYEG4akeV8bJumrHJRxvQR3sQn1tN4m9FJs89sp6mbQJ3BcBWvMguzFbErit2Xcd92HvS56+YFwriuFr7Rd+iWQABoHpaa+XwdgdrJk6uUUdV%2FqNcRnbrfJ%2FaqcOsqGZOqKRxZpnS8ZqKi9uwvOfYbmA5eoOhawMPczFv6o6l4G44VxPIeT5GVb6+HNaHnX0b12Bsfm43DjWgmia27PXNz23DvCn3mZy93bs953Dh91KG95wO3sFkPW+gb6I+qmOe9B+PWv7pXU+HtWBoRg0yYpg7fLKiuxdcwMDLlFEBldcyAJriXOuaUnqnybufYOn1r7h3FnfQGDVe4JxAEnIIKcYbp1HlnbWqNdaY2ngbeai1S4Lw2hbK2q9f753%2FmA9mZUVqgNzJwiBYF2FsJ7H7eBUc+bbSQS3EW7db6S3vlgx+fdcED3wePWGGcv5azfhPDGM0qG4wWqbRem0SYrxADbP+l4mYpXOmFFmZUbqdiilY1myUEpCJ5iIs+ssL4oJvugmRmCZZywUXgghacR7q3USotG2j9ZzT0YY+hy8f55zts4+xTNLqnVsddLh0VBFc39gg16XjkGh1QVIvxXdZGBLBs%2FRRr9CHhM%2FmPUh0Sp4gBns4Y2G1EnGOSevWirtnb70ilvTeTtj6FI8YgkpEi27lUqdHAJ2C6khJUUQiJY9+nmP4jA3h4DewCMOZA3JgC3GN2Ke9S+kiFmdyWUDORstamK0HqQjZzSSGaLIZPChHTdFGyNqbXplsTFmJYRYoZo4hmjKdlCo+5yin83Edc+ZHdI73NjvInBay3lNMzt%2FHOzDUlMwOdYlgPDjnkuycA3JByEXTMud4spvi7nd0eUE7FSjQnvzUS0r5bTfmdIWvotawLGGmLXjshx8VqV5I3Dk4KDMXGypSvS7Knirk+LQay6pKyXnKNxR%2FfFGiYYCp0XEgFhiEhLz6YSlJHZ%2FJewdhMgcUQt4Ex3pM4R6qZmauZdq9FbKalP31dynq7zjWgsleCm0ZVSXSqpYqqKFLbxHNdTS%2FJ9cpk+sZaUq+LLA26qxasrl6y8WRNaeQ81htjYgKJubJJdqBmaUheAt2hyt4gPhQU71ojm4ovKbcwtyzi2hrLUayJ2yY1XkcZdJV9iK5yvdIupxSrVU9vcTmpFsyB0FowQ84NwTS2Gt5Z801VbYk1rNmteeRiQVTtSQzJ14zd4zvdSMtVfbkVaoqTqkdTyQ0v1eV8iNk6m1SqVdXGdJzgqLqgUBKuLNIOwJPgy7dfr80Bv3ZigDR6GlhInXy89Pzq2z1xKbW9DCo1EospCp9r7D6wsY77DdFz0NMsw7+4dB69VAYNSB8tWzwPTpXZdRd9jwFLqtJJpxomUPZq%2FTun9Q7sMP1w5y%2FDPLiEjX5ReyhFrFqGNoXe8VYLUniZZouy6knrMKv%2FHZz9GqOM3LRap9lzy+NhtUdpk1KMzWXrIxtYzVGH0%2FkhSM5dbrYUvq9ZuxTGGXPSKqf+jlJbNPhsE1nULWYZO2ZscFHhUnCtONy%2FJ3tTm82JcWUG3j9TgONMI2evzem%2FkGevSKkz1H7U5bs+6GzLNCuXUKxJhzrHEViKU%2F6rjbnD0afqwR09OniMxP04bPGps62dey8hC6LNJNQcKwd3bwV+uZrgXFirczB2uf8Tx0dnnx2Ld8wqfzq2yPWo6yF4TqS23O0da+rtsKEjdqzeV31znUVJYxWp1LY6T0+a682m0kn42SZTVaQr6PCuo6OY58HlXIfVaLeptL82tObKay9lrQrFqbc219ph3WaZdj8idclvpnavudqzmuLjYtsYmwlmAkmScaDyH4Tg5NHsaA5FVVsUBYAAFk%2FJ2E4bQFwwggoABlsAAHZNeUA10FZXuBwrq8oLr7XeuDdG+zDr03UR1d2DdkFWU52Bf9uUzdtD2ZHkw1IDqcQ+qlofY++FYQlsoh41q+LhAkv%2FDS9gPqDEO0oyx%2Fjy5dMVM%2FDWgJrQYQuAXa0FwFGO4EAFgwHbjUEwvRK9vTQAADzqbQWgsoA9Uz4IIGAtBwojjXKDi7MyMBGisJ8DQ2oZiymHx8NA2Ay8V+gO3WHsB09S%2Fh0nnUMwoS6CbyYjg2eeYhTNwX5mxfS+QAX1XtANfn5L8b3UkcbfShSE71WHvUQ+9jZ91PkfY%2FYAT6EDYGn1H1n3nxCDr1FxX18DjzXwEw%2Fn1AQC30cHvz3y+F0EP3Cl1xHEIkdxLzYDAIgOrx6Fv3r131gDsGECfw7wEDf17373d3Gx%2Fxn3H1KEAIGl%2F1AIv3AMX3uxAFXwT3X3rkQOyB31ai%2FAP2tGP0L0wP7FMS4MIOv2IIgNEI0Ef3Kmf1f27zoK%2Fy3Qm2AL%2FxAAAKYJALn3kJ4MgL4OgPj0TyEKQJUPEPQMkKiCwK0lwPP3L24Kvxv2UJQNgFoDsCoJfxoK0I%2F3oNQ10OMIMKMKAI4NMI8OUI80sIl1gIa36gQLsJQIcJzwTASHz0LzzzwLkPiPMKINr3MJUL8MoPUOoK72gHf0%2FwHw9xiOYP%2F1YMiM4OKKX0SP4JsPSJEMyOogkJyOcOwL4TP3wLMK8KUPKN8JADUJ+g0OCLqO0MaMYOaJAJYMn3WM+DiMv14J6MEL6O3wGPUiGJnTyOSjN0KIIJKMULKLvzIJADsF10CM0OWNCJ0MU30P6miPYJn12M8P2KsJSIWw0COOQN3yyMP0OBcNP2uMmLrDuJINllmOd1eKWPqLCIU08W+M2LYO+IBISMAySJgIELgLSM336MhMGMcITEOAuJhNkJuKmPuNILqTROqKCNqMxM+JxI4LxPaMJPKO6OBLJNSLBMpOOOpNONpIQwuJkPcL2MPCRJ8MeNV3RO5JWIYO%2F22J+LaN1KFK6OJIOPJIlOEKlLEJpOyOk0dxPwSF1yZIROVO8JmMeIYA1NoI+NWJ1L+I2NaK2N9J2OZKBOSLFNBI33NIhLEJdBNCAA==
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=zVXPb9sgFL77r0BIvaHKxjY2vVXbutt26KQdomgiNklQCHRgN62q7m/fAxMtWpnU4+RY+r4H73s/wC/+5yycJB1hpO5JSSp46rIhlDF4eXzL9HxTk5Y3iNzO0946AOS7U5NEAo1qpya0dfaIKjRZxJEySD5K94xO+7BlkFpfX9GP1TW6RWY+bqRDYmMfF2exs0ZopDya9hL5+YjsNkI3myCnJo+c2u2nK/oBCTOCU9LYSG1PyBr5D+eNNFJMe1AI0ek1+mJTsk4+wIpHJzXtIVlh0Gw2zh6kiY6g8SdzH+MOznqPrEOjPZkgd2/1PClr0GBH6IuDTCDCZwVVhfgxjg+dsG6ULmhouZ1CQbGYs9RJuDHIwW/n1PjgpPc3aCeNk1f07iAOs7Pk690d2QrtZbGq4CgoKdfFCleYYBrf9S/s59EeZvwrmvm6eAGL24pB4puXV4KXjl3ieyC4bUt8s8IUZKo1AdoEWifG42LFEu35xSIrafSsEqVxkaa9bNE97+3qKNQl2rNIyzNtL2kHkoG2ibIo3AQGufvn48bqkDoNXg3BS4uWzZRlbB3Y6r9sfcbG3/rWZcaWiVFnYjRlxla99W0yvi3N2DI5sypjy9TRZXLpM7X1mfz6TC59pvdN6EtLsHDwKfy4x4SG89LKpBsY0KdwcBWtSUXholECuAHcJtwCZgkzwF3CHeA+4R4wT5iTKnQ54AaGV1stuIUxxuiCGSVVuH0BdxC3T3F7iMtTXH6JYQ9Pezj48uTLQZMnTQ6xeIrVQw485dBBbn3KjUHOXcq5hVpYqqWBGttUYw1xm3PtELcOcaFTJ6H10rNB7FL3RqnlJM89BMNBaS1d2OCh79B/H2f51omjXAwwhdzRLtjYzaw3l5Z4TMl1VE4OYZYt9MHq591CXotiVXfxfyE870QwnGAAvRb4CccXrg8l9bqIpHzfaLr81rP36H9r1FOoeAUCgzVbrYYJr4vf
    puzzlink: https://puzz.link/p?kakuro/5/5/g3lB-.n3-laal-fn.-4l.C3Gh
    text: |-
      # genre: kakuro
      # solution-code: row 2
      #   #    22\ 3\    #   #
      #   16\3 .   .     21\ #
      \26 .    .   .     .   3\
      \17 .    .   10\10 .   .
      #   \15  .   .     .   .
      #   #    \4  .     .   #
kurodoko:
  answer: '["....#..",".#.#...","....#..","......#","....#..","#....#.","....#.."]'
  files:
    pzprv3: "pzprv3\nkurodoko\n7\n7\n. . . . . 6 4 \n. . . . . . . \n8 . . 8 . . . \n. . 12 . 6 . . \n\
      . . . 8 . . 4 \n. . . . . . . \n4 8 . . . . . \n. . . . . . . \n. . . . . . . \n. . . . . . . \n\
      . . . . . . . \n. . . . . . . \n. . . . . . . \n. . . . . . . \n"
    yaml: |
      genre: kurodoko
      grid: |2
         .  .  .  .  .  6  4
         .  .  .  .  .  .  .
         8  .  .  8  .  .  .
         .  . 12  .  6  .  .
         .  .  .  8  .  .  4
         .  .  .  .  .  .  .
         4  8  .  .  .  .  .
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0BWXAZgBwDGEA7AAwCc5aJaEAbJSADQgMA2XAymAC80MJgBYOAWzQAXAIYRZcmKAQBXLphgheAC3loABBgD2Ug8YIHpOw9y4YAdAB0AdgEYHBgIIG7BgO5g1gayBi6qEgBGaAgGYBhhaABuMUZ6EIzOLgBMnj7hUakkxqou0gnWtmg8FXrScfUYaJghXMYucA0JCMb+IS4QvsZcES5sXeb+LnEuJCMZEJ66+oN2CZFtJADWVjYGSWBo%2FlkAzJ4AKv7GaSu+1faJKbEYeughRpBo49YlcDq7aAAngYJLJgdISiR%2Fop3sUEC4YllRBc9qUXrc1gYCMYEBJzAiQuhZOMAFbGMAIwYYT5Wa7UjJZXjDVTSMDtIYZaAGHp9XIGADiYBSAIMGg6wQsBjQsih3NK5ks6IWdxq4wp5gQGQQ4xxBkocUslTe8TC7TQWVciBQ6CwXLgaBc6AAvFtVD0IMYtsZ2CAFHJsGouBS4FoTEHBgQELIpD6XDjesUuDBpGoviAJBg4ElZOGtLxVB7XQAFeS+WQuOP1KH0HaVfoYfypCG7E3IVQCAQaBwgAC+HDWMAA2oPgH3R2xx5Ox9OALpsEfTieLqdLucLpcbldTtdb5d7nd7zf7+e7o9Hg9n0+jmdzziye0YIe3oMIx%2FQEcgfxgovkspv4eUGw5BruQQEgWwlBroBkHzoBwG3omOJaAAxJQaHoT61hgNsr5vsigEgHICD2tIWh2NgVoQI+Y6+loACyeAeNkBjUEwDiUAAMtgbi5EQLFsZQDHZGxzFEOQ7FcTxDh8axEnYMJDjMW4lC4OxPqIQgKHoRhHBYThmBvh4BEEGAPBadplAEAQPp+rI2DYriWiyAgPIGNglAOLgBgeF5HlMHqDiiHqmHOSRWjGE8XBgjZih2T0GhkcYGS9reEUxFFgL%2FqADBlDEQ4ebgbCqbgt6BBA1gwB5RDZBwNhgH8pHQFVNUgD0pQLMmqYcJEMpbIgJQDAAwsMSGwMhVkTRNPqRDiWrDW0mljRZrC6To2FbLhMBGbpoUyOFkXRRwtkBsMwiwBggJRMMvYTpwDrSHl74FUVnmlZAFVNbVaD1TojUEQ9AAejUgEwPrYmU%2FBCDAJweEQ4icCNi0gKhFk+hgKaemdIBxgiaMY1saDYGVH3%2FbtwNpQgGUxf68VYwU0SaTROUPYtg7PWxJUcMTOiVdJLV1Q1vPVRwbUDIwnWqGmPXbP17XzaNyOTZN02zTE8tIyj2mYWt+lYFt7E7cRe2wBTVNHbFJ0Jedl0zUmTP3Y9bOeWwHNveVPOfSAAu%2FZVuloEDWiiGD7TSJDZ0w9J8MaeZWscOjPQE1oOPCHH+OE9zvuEWT+3pYdvoW7TScRAzN3ZQ7rO5IVBVuyTfNfT9f1161A0ddAKaS91vWy0NiMoUrU3darCDqzHOmETrG0GfrpNG+TB2AtTcWnaGNvXfbuUV871dc+9HsEd7f1+wHsBEMHEOCOHsNR73S2o6nCd02aeMP0Tu+Z0RYUm%2FPi+W3Txd5evFmQ5K5sDOJzT8b8mpNwPkLFqotW7tyll3eBI8xr9ysirTUasb7I2Wtrdam1oDbSzrPHOlM87HULtbK6dtbrM0diAsBNc9710Fp7QGwNT4cHBqHC+0Mr79hwZrMe8dMZJyfvfTGr93bv2zl%2FXOC9zY02XrAemAC6HlyHGAtgldmGwNYT7KBwtm7tXFm3LqIBpZ9RQUI9B1lB5YOHkIvBq0CFTyIQbEhn8QCmwoQXFRIALo0NLndDeWjna6J3jIz2MD2H+2BjxM+vCobQGyEQTx0db6x0CWncRuNJEE2kSTQ23jfGKPzsoq22N%2F6Mw0WE982jkTgIzkY%2Fm302HNRFi3MxiDO4yxsQtPu6DMFzWcXfcebi9YeJnqU7+Sil5VKCbbEJ9DWaNNelE4pXt2mGP+vErQoNuEhzDvwyOgjBlZJEbk1REickvxaTM42Pi5kVIWX%2FQotSy71MHE00BGyIHRM6dshu+iTFiygOYjuljkEt1QYrYZDjRkXNweMvSk8pnEI%2Fk8spP8qGBNXrQr5QD3y%2FKYZslhwKOlH04Ukk50AI5w3OQrYRaFn5iJufku5UiHklOxS8yhAS1GfNCcSn5ztXbktBbEoF8CekWKsd3CAcLxoIssUPZVLiJm60Mp4rFc8FG4oCUstedTRW%2FIlQCrZ0rqWB1pXw+lAiEbIpZStLlicOUpzdenSBjz9XkPKQKqpQqVmaPfBzCC%2FyHnQJ2Y3YxsqIW9Ohf02FtjVUzUcRq1FE9CGYrkc8g18zf4r2CYAx24bt6Wopdawi+zYBByOefFJDLr7Os1aI912Nbntu9YC3lfqzavKLaompIbvnhp8no1pBjY1wO6Qm+VMK5apv7iM7Bras2TJ1b6shA7A1Y2NYSkVZbnYTslTEmN79a0gC4SAHhdLm1Mo1m265nbOXdqKRSvVO6%2FGVPeSXHsM4exAA=
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VRNb9swDL37VwgCehMCfyVxcyu2dZcBO6Q3IygUmXG0yFInWU2Dov3to2Q3S5P2tsugGKGeyEc+mpb77bkFVrE5KyqWsgxXUeasSEtWzrL4pOO6k72CBWE3vt8aiwZbbnkDxJkOiNmQfgtEgFJucpV/zSbkJu7IXvZbwon23RoskY5oeETDhdgmuObBdTwWxuve/aVCi/dE9sQBOMKV0S3uHLFmT7hu0F/5Tl/lXyJq9ppILZQPzCRW14w8a2XELvI+StiHtMWE3O3NWMfodSzNApbsZAOBGuX6dhuCD6TjB9IbL1BSjy7CWA020JVIh+xevyPcGNsRo5HNAg9cv4zUeBqokSf+h+gl6uil0UjYYI+DPGzLd/kIsWYFusUuYpOBY2rrdbBPM8UWIGobsME2lqRExpeCWkLXsYqQCX+tlc2DBecWpAVtUePtzlvTmJ1hP29v2YYrB0mdxnlIV0lNM8pojk9GV6/UebvhAuhrTSmrVsnzEVk8vzA6vEm0aZHTRU1nFFloltIVo0URkPIEmWYBqU6R8hyZTQOS5afQ/Jx6Xp2HVdl5suvrcyRL0/dhRwHLQY07dGujjmrQS0grFNz/oCx/U3SBRlWXaPkRGtVdovOP0CjyAq0+zBbFXqCD4EsZgXjKKLc4evfLAKJ4hbM6tCFY3wZzz5UaLMHb8bgBBT2cOO2kUmCDg0NiTODiRbOxvIMBCIPZmcHWZu3V+hSJdYyhjbQgwscxbB+MOrTD5iVJ6nweL623Nfv3O/wAcMhfEvpE41MXDC/IVRI36afj/+kk/ReNfQqKayQQRm+UFD1dJX8A
    puzzlink: https://puzz.link/p?kurodoko/7/7/k64m8h8kcg6k8h4m48k
    tatham: https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/range.html#7x7:e6_4g8b8e12a6e8b4g4_8e
    text: |-
      # genre: kurodoko
      # solution-code: row 2
      7x7
       .  .  .  .  .  6  4
       .  .  .  .  .  .  .
       8  .  .  8  .  .  .
       .  . 12  .  6  .  .
       .  .  .  8  .  .  4
       .  .  .  .  .  .  .
       4  8  .  .  .  .  .
kurotto:
  answer: '["#.....",".#.##.","......","#...##",".##..#",".....#"]'
  files:
    pzprv3: "pzprv3\nkurotto\n6\n6\n. 2 . 2 2 . \n. . 3 . . 2 \n. . . 2 . . \n. . 2 . . . \n3 . . 2 .\
      \ . \n. 2 2 . 4 . \n. . . . . . \n. . . . . . \n. . . . . . \n. . . . . . \n. . . . . . \n. . .\
      \ . . . \n"
    yaml: |
      genre: kurotto
      grid: |
        . 2 . 2 2 .
        . . 3 . . 2
        . . . 2 . .
        . . 2 . . .
        3 . . 2 . .
        . 2 2 . 4 .
      solution-code: row 3
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0AWATAGwCGAzKRIQJwAMhEAxjQIwAcIANCA2gDa8BlMAC80MQri4BbNABdiEYvJigEAV16YYIAQAsFaAAQYA9jMMmAZodm6jPfhgB0AHQB2zJ4YCChh70MAdzBbQ2I%2FMAQGTUMwDEM3NAA3NARjfQg0CFc3fC89Awg%2FPl542yUw9EMAKxMwRKKMSCNZE2Nmw0sTBCkwwwAjXhMGAGsvXzc1KX7U2LK7GxN5AKsbBf94+rD+NaNB4ZH5iox9KvCmzKCQ3VjZeP8OQzRiBhv90b8TNTdZLIs3Hg5AQmXhqWRgExuT6ZaCGBAmQKGUheADiYBSu0MmjccFCq2erzh3ws1hOhWKjkeW26mQQj26hhosWstlSRjiCUhaBy7kQKHQWFhcDQbnQAF4Rmp4bJWpwQIp5Nh1Lx6nBtKYVUVLAhiDI5W5ugiGCCYLJ1GhpBg4EliJrtAI1BATJKAAoKPzENwG2R+OwfVlhNwYQKzVprDnINTCYSaJwgAC+XA2MAA2ingImMxwsznM%2FGALocdN57Ml3OF4ulqu50sVmv1vN1svN2tFhvVxuF7jEYUYVNdlWJPvQdMgQLEACeLrqP2HaZoHEIFcIi+XHBoFYXG6LC6XXeNQwQ2gAxDQz+e5bYwKMh8PcE4FyB5AhhbJtP5sHyIH3M%2FLtABZbAAFZPHwQxmEIGgHwAGWwZg8lYcDIIfQCiCcMDmBAmC4IQpCoJoWC0Iw6gHzlA9uhPc8Ly4K8b0wYdPEfSwwH4SiqJoSxLDlBViGwLoem0YgEHhRFsCgoDDDyCSoMIRknFwRlLyE19tBMFIEF4SduKUXj4U0d8TEyBMuzU1JNInOdQB4H5UlTcSOE8ICu2CCBbBgKDWHwLg7DAOBdDfaAPK8kB4W+TIoGgM01AtEB+heEZEC+NwIAAYRBCjYGPTjsuyuV+hpVI0sPNiqMvXRrxGW8YEYmjlLkVT1PM7TFT0sRYAwCdphNX9rN+I8R3sxznMgNzAu8tBfP89yaLQAAPAKQHwOUuh+IRRBgUhPFYSRuHS%2FqQFPdi5QwM1nTakADUSY7TpGNBsBc0bH2fFTYFMjStK4HilRBc7JmmWyepFPq7KcICOGRJyuAe3R3KcTzxsmgKgq4ULkqyU1zS4OLRkSsKioyg6cpyvKCoQfH9sO0qaPKuisGqh9apferXsaj75R0779Pazr8t4BNs24IHbIG0HwdB4bXJhsaQB8vykZm+btCWrgVtkNa2s2uGdvIin2Joa74Vu7RLrELgTsNu7oemp86oWt6ms+jnWuNqYZiPQGbP6lN7PvSGxxGqXkZlia5dh+GQqS8KMeirH4tx5LyZPIncqx0nE8yvWyoqqroBqm2mbt1mJ2a3SfvVHnuoF3rhe90XfYlx6EdD6XfkV2BlZAVX1Y2rbtb2krqJAc2zuNrkDbO+6A+t57mZAe22a+53YD+t3+asoWvccjgpIbwO4eC2WpsC%2FeUcj9HIsx2K49R1L+8y5POJJhBaXTg7M+p7P6Ppp7bYasyF6dmXbmXU+Ye2BiOLeO8oZT2lofeWT45oLVIMtSEasRAa17kmO+b8jpmxur9MeeCLaT0ltPX+LN%2F7F0di1IBF1XYAyrhvVMW8gLi2gaQ4+4c4Fh2Cjfc+UUYrYwSjfV+WUH5Pxftgymg9aKVS%2FrnBm+cXpzyLiXTm50OogLXoLT2zDRasL9lbWBIcj5PUQUrFBq10E9y1lg4qGdcFD3waPK6RCJ5GJ%2FgXP+70qHsxoVzOh%2F13aMN0SOKSYtDEwKDtwzhvCz4RQEbHHGIipEPy4qnZ+hUpHvyfDTORdMFGeOUfPXxi9aGaN5to6uXtwkQ13tbGJZi26LUsWg9a0BNbbTsQTaRZ5x5G2XoQpxxCPGM2Kao6hpcAkrwYevUJKYIbbzYf7Dh0STFIxPhHMK%2FDL5CPjrfexhNxEZMkYc3p+sP60wYoomehdKFqKXkPCuoCQngIWaLKBKzG7B0RtPcx7dWndw6Zg3aZycnDwGRdIZELLZRLGbPEpDzaEzOCXMt5vt1zLI8Zsxpmy+EJN2dfSOoi0kSKyWCxxsic551ud4h2fipkaOeVUphI4MXiXqcY35Ld%2FkgGQSrVBQLOl9wpVTYZI9BmuPFbdEh3zaUUJ8Ui6Z9DUU6PRaLOp7DHo4vWTw0+2yCUxyvsk4lqTjmxTTtkyleTqU3PISo+5kz1Hly0WAmuGLNVfMDk3UxCsFody7tY4FtjQU9PBc4yVptpWwtWfCu5iqnWPJRSy+ZBiHJYqiTq7lQd8XR0EUSvGZrk5krJlasVVL5E0vtYixN5TmVuq9mmoaWrvU%2FObk0%2F1gKg3Cu6brRxMKXFRphbK1t8qHUJoZc65eKqU1vLTZ87FXDdWxP1WjQ1+aTWFrOaSk55Kw3Ws%2FgUqtXiFX0rKQEiplc0U13nRm2NbbfUIOaQGwV3aQU6wHn0txkKTb9JjXK6tEzJ1JpnQ21Mab64tr1Q+jZ4dc0XyNXslJ27zX5UyaW0VMibWVrtSe8dZ7AEXvra8m9dc73fMaX67QuAu3tJ7aGvtYqB2Rr%2FSOsheGa3AeRaB%2FM8YgA===
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VRNj9owEL3nV1iWuFkoH5AN3FZt6aVSD/QWoZVJBnBx7K3tLLta7f72jm2KKMleequMxfjlzZuPeGJ/9dwAu2MlKyqWsgxXkc5YXpa4F2Gn5/VDOAlLwu57d9AGDbY+8BaI1R0QvSPuAKQBKe10kn/OpuQ+nMhJuAPhpBGmkUCEJQqewBDrfVtPzackCLXRG3W4I5gV+amFQtQKDOJ0/N9p06HaVurm6EOovtuimrAhvNOOy79yIUIRjll4IDid9TE8RuBRNKQonA0uk/wTAd4cIp00ulcOs9CqAZ/tWsveCa3wQYvdMPpEiin5Kp4gxJCg9iiGKQQN0ytv26v6vD4mpU0LxtvakJSIkLKJ/dEqRMLf3oj20YC1S7IHZWCSr4690c5p9n21YjsuLSR1Gl5cuklqmlFGc9wZ3bxT25sdb4C+15SyapO8XpDl6xujsXVo07yky9r7ZeiZ0g1qVANkcYsUgVNcIbPsljNPb5FyiCxude7yW041UK6GnJlHZhfkUuI61mtfuq2Wl3qRFe/kwzfK8j81D9HFGFqMckP9AzT0YICW4+hotNCPAVqNRqvGubPRfH0f5oxyg9f4Ye1B7JPEqYsd89aXaJ5wiKLV8P35cQsSHFyRjkJKMJ5gURgD2PB52RneQQT8Je90tJXe9nJ7jYQ8zq6tMND4QYvHRy1f9vHwliR1Pg+fqrjKf7dxZnAu3hL6TMOuC5azYpOEQ/rhxHx4tf6L9j37imsUaLTaSdE4ukl+Aw==
    puzzlink: https://puzz.link/p?kurotto/6/6/g2g22i3h2i2j2i3h2i22g4g
    text: |-
      # genre: kurotto
      # solution-code: row 3
      6x6
      . 2 . 2 2 .
      . . 3 . . 2
      . . . 2 . .
      . . 2 . . .
      3 . . 2 . .
      . 2 2 . 4 .
lits:
  answer: '["######","#..#.#","##.###","#.#.#.","###...","..####"]'
  files:
    pzprv3: "pzprv3.1\nlits\n6\n6\n0 0 0 1 0 \n1 1 0 1 0 \n0 0 1 0 1 \n0 1 0 1 1 \n0 0 1 0 0 \n0 0 0 0\
      \ 0 \n1 0 1 1 0 0 \n0 1 1 0 1 0 \n0 0 1 1 0 0 \n1 1 0 1 1 0 \n1 1 1 1 1 1 \n. . . . . . \n. . .\
      \ . . . \n. . . . . . \n. . . . . . \n. . . . . . \n. . . . . . \n"
    pzl: |
      type: lits
      puzzle: |
        aaaabb
        caddbb
        cccddb
        cceedb
        eeebbb
        ffffff
      code:
        cell_rows_bottom: [4]
    yaml: |
      genre: lits
      size: 6
      regions: |
        A A A A B B
        C A D D B B
        C C C D D B
        C C E E D B
        E E E B B B
        F F F F F F
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0BmARmgMYQBspADMefgIYCMAZiADQhFoA2nAymAF5oYpACxsAtmgAutCLRkxQCAK6dMMEDwAWstAAIMAe0l7DjPVK36O3DADoAOgDt6dvQFFaRLaeVTOYE5oEHoIhsZ6WoacEBimQRbSYeKBhtB6jIbKCAY6EMF6NpxxgXq0TnoAMix6AJI1ACqmOTy5tMhojk4ATG4NVm35IUVxmQji8fq06LQ1AFaGgQUYkPpShgarXbhuAHIb+JyGRADWpuZSAO4HAJ4W14VcxXpgcbTcg8FdIn1JxqmYCw6KRtdBlTb5SK0ABu+ggYEYjDQ6CcIIwOg69j0AEELNkgiFDDkUggwugQuj2tYsqi3nFLPoMLRJF0eNE%2FGBDBUiIZ8ukwpc9L09ABxMCwoH6NROOCWc56NBeHwqCpmT7DJ4YGqlIn5BA1Il6CgvC5WMGvPROLmdZzORAodBYdJwNBOdAAXgCUgwrBAchk2BUARlGiMARCjAQzKEbCtAp5nBgUhUaAkGDg0PekA0PGUEEMJ2UAAVZIVylaQd5iGcGWUnBhLsiLBtLBbkMp+Pw1HYQABfNgjGAAbSHwH7Y5YE6n497AF0WKOZ5Ol9P54vlxvp8u11vdzOdyvD9uF3vN%2Fv5+xaC6fdAhxfg+pb6BLrQbkXFrTh0OKCxSGvSL+%2F4sBQa4%2FiBC4%2Fn+F4JkSGgAMQUIhSG+q2pxBFgMA%2FD+IAyAgLpSBoRTYPasR9pOIAvm+H7el+P4iGu9AsPR0HRLBsAIUhiEoVoYBoZgN5YWwuH4RohiwggnCvr6%2Fq0IG0RCLAL7cGRz6vu+gQ0beQ6MfQa7dCwuksUcCDwZxXFCTxfEYdAgk4dMImwGJyKSTc0nyLJYRqBoSmJuOFFqdRN4jox3R6SwoVGWxIAcZx3G8Sc6ECXY2HCdIoniS5bkBp5Cn+cpfmUepn5aYx9ELvpzEDqxJnsWZFBxVZSUpfZaWORlUlsDJcleYp7y+eRhWBV++m4GuuAsKNkU1dFdUNQl%2FGYclQktQRbXOR1frud1uU+Sp%2FlURpQVDvpACsY0sGdU2mWZc2JYtzV4a1IBORJG1dTl3l9Xtg2HV+42hQuYgRVVxnXbFFnxXdNlLXZj2rc97WuZ1W0fb1+UDQFv1aeNZVDmIlXsNVYPIRDjX3ctcPpetSObdl8mfejqkHcVI7jWdgMXbOV21TdpPzdZtmpfDL2ZcjdM9Xl%2FVM0VmkjmIo0LidE1cyDUUxSTOGWfzTUUw5CPU1lHn02jUv7TLR2MeB2kGSrhOgzz4Oa5DC3Qw9esi29KPG5L32Yyz1sA9bk2q9N6vmU7ZOu7rT0ezT73e7tBV+7LQcMUxtswaHs181DgsrVTr1x17EuJxjzMp%2FpunleFGdEw7Guodr5Ow+7iOG9tDOmz9%2Fv6YHI21%2FbM28xHTdRy3Mdt2LRsl19Sfl0dFVhZdIfE+Hje5zDQsF6LtPTzts9l+bf01wu43B3bavZyPG9uxPBtTx3Ju+%2FPx8K0OOMD5fw%2Fry7eeU2thd26ox9nPI+WkxBWzEIZFe9c15axvtHYWk9d6PxAYfIa4CbYc2BhfLO394G%2F03vnABO944z0ZmbDBctlYcwJpnVe9Uc6ENvkg++KDgGl2llQvG6cObL1wQw26zDEHb09uLfeFDu4pyVlbJW0CBGwMYdfYR49WGAIfhwg+XCsYjjkWuJWOD6GKKEQLIh%2F99bqPYQnLRlCdFDgMfo5W3Mh6Ox%2FqYlhoii7iM7s%2FMBuiaH2PTs4sOSi3E61UZ4oB1jJHJyOkrXGSt+FGJcQ3Ah7iREkLEXvHxoDuGJMcVBGBKS4HO3SREzJXjslPz8lAWAABZbAJ1XDdD0AATlIMlSo2B6C9AABxtI6RQBp3QOktN6QAdk6d0vpAypkjLsC0+gFATrJV9MkkJJibyuGwowMAylFGInbmMcQGhpgCj0NgCgdgTp6FcDcq5pAjR2BEEaFCxCLGkOLrlHk+Q+yzl7EAA===
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=zVRNb9wgEL37V4yQckMrf9vZW9QmVaWqPWxu1iry2nhNgyEF3E0UJb+9A2YTV+qlPVVe1o/HMO8xjGx+zK1mtKIlzWoa0wSfLM5pWpY4Lv2Iw3PLrWBboFezHZVGQHdj2zMwamKgBrAjg44JYTYX6cdkA9dtN4KareCS9aCVmmBUojegJAPLrFYTl2oLg5o1GJeqX/YDl9BK+HKRfoDP7u8WlIadi3lgLnm6gVsU+23PoPTkM+N5Wrfpu/K6hqNFq/zb7c028FXBQaju3ps+4eTJv4K2gVaIkNttyFHsbJYZPGVr3apGpSX52P5k0PNhYJpJu7g0G7gCO2vnAL1PXGulnRu3CJ2apUUd42tm2sk72ykxW64kLvdYZ61OgAf9xDG7CxNMHu3oPDNXWD1Lh9c1cKfG0indM+0wCsfA/cWgWzyYxPo4JfwdNe8fNDNmC0cmNbtIbwS3hn67uaFDKwyLmtj3Q7yPGpIQSlIcCdm/EjProe0YeW0IofU+en5jts8vlMh5OjC9xrtlYp6mgxKISVaQbVNQ0mJVTnc7QtM9rrs+WSIdunaBSVrRJKvJNkXtrKBJXgZcIq4CrhFfLjhHXARcoP0yCRj5MvAl8lXgS2z4Kl1whXwd+CxH3eJdKztrrfzkKw858vmZv0QP8bvumx/ky8CXGF+G+HLlrVp5q9beMKY6x2CeOuSpV55rjK9DfJ0izgLOEOeIsbIn7O2lxl17DNXumWCWnWuOxD0XgmkXYPCe9nhz/isxaGzUhXAdNakFS3WYxWHN+GsNW3uuWee6epk+KPF0XCYvUdSkhf/iLE/57xh7FPvwJSKPxI8moynN9pGfxH/foX/sxv+tfI/uxA0m6JQcBO8s2Ue/AA==
    puzzlink: https://puzz.link/p?lits/6/6/2q5b40m6hjdv
    text: |-
      # genre: lits
      # solution-code: row 2
      6x6
      A A A A B B
      C A D D B B
      C C C D D B
      C C E E D B
      E E E B B B
      F F F F F F
masyu:
  answer: '{"h":["011101","011010","110010","000000","010100","011110","111111"],"v":["0100111","0001001","1011111","1011111","1100011","1000001"]}'
  files:
    pzprv3: "pzprv3\nmashu\n7\n7\n. . 1 1 . . . \n. . . 2 . . 1 \n. . 2 . . . . \n. . . 1 . 1 . \n. .\
      \ . . . . . \n. . 1 . . 2 . \n2 . . . . . . \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0\
      \ 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 0 \n0 0 0 0 0 0 0 \n0 0 0 0 0 0 0\
      \ \n0 0 0 0 0 0 0 \n0 0 0 0 0 0 0 \n0 0 0 0 0 0 0 \n"
    pzl: |
      type: masyu
      puzzle: |
        ..oo...
        ...*..o
        ..*....
        ...o.o.
        .......
        ..o..*.
        *......
      code:
        cell_rows_bottom: [5]
    yaml: |
      genre: masyu
      grid: |
        . . w w . . .
        . . . b . . w
        . . b . . . .
        . . . w . w .
        . . . . . . .
        . . w . . b .
        b . . . . . .
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0AzAhgMaEDM+AjACwCclh5AHAAz4DsIANCIWgDa8BlMAC80MAGyUuAWzQAXfBHwKYoBAFdemGCAAiCfAHcABAHsAdmmOFepjGgjHbp5MbkALBKfVx3b91Y85nLoGGa4xhimstZ8vBgcxnCmYOZwxkReWGYIxhCmhuYAdAA65uRFxgAqAU6mLsaWAG5ouQBGBuaEAQkZ5o7NrdZZ9mGmubLyYWBy9ry4peYATJUAknLGGuZhGCH4YL4bHl4+fmgtCACexobuM1bIaPgIvIn4%2FW7qCNvGqf6BcWMbTQuHGVhmiQ8AP4GVwciGEJyQNMHkWJDWRy+P2UxnOrWubV4RAA1sZHs9Xn1HFsdnsDu4jp5vL5%2FrF+GFgaD0FTYfDcjNFgJTLx1HIwBZrKYIGhoJsCsYVsYAOJgFqsrRpDzhXFEPy7dBybraqF1BoeHE0jK2NK%2FOSJXBeaSxYLcuSmZ0hNCJP7jaUIRLjYxMX4RKHcsBhcwWNCLMqIFChDCyuBoczoAC80nwGEu6k4ICUCmwGl4qTgOiUGACjgd+Fk+ajXkMhGFMBC6i9IGkGDgTXwpagsAE6nyxPUAAVFNZ3lGNt00IRSSb3hhDEM3f4I2T1MJhFoiiAAL5cHjsmAAbXPwGP144t%2FvN8fAF0OFfH3f3w+Py+3x+%2F1+Hx%2FADPxAoCQP%2FUDX2AiCILAmDoOvJ8X24fAUwwC9kNLSx0OgK8QEMfBLnHFJghwy8mA4Jgfwo1gkJPYVxh0ABiXBWLY%2FMPDARdsJwlYKJABQEBTOQdFPXhsHjCB0JvfDCOI1JZgvc9yEon8VNo5CW1sBBmLY9iuE47jMF4op+ME4TRLiCSkCko871koiSMU3DzyWVTXzcjT6O03S9NwDi7iMrAYD4gzngs2AxOsyBpPsgjHIUsjzxIdzko4LzuAYnTYBYvyAq44keJC0ywqE+RLP4aLbJk+L5NIpSpCo18pAyrTGJyvz%2FIMwLCuM4qzPC8rIqsyTYtAWqnKSgBWVKZtarLfL0%2FKgpMgaypE4bKtGuzxrkyalPEVLDvmnyOry7qCqK6BQoEwaNu4EabLGhy6ucy9WFSj6TvakBcqWi6Vv60qIoeranp2l79pciimvPD6qM0hazv+gSequm7zKG0HxO2mq9sSpSKPIH8PuJxHTt+zrlt64LrpK271oqnHwbxhL6uhjglhJzm6Myim%2Fv01HLr6um1pBqLcbi%2FH2fIjgSG5+XyZ+gXWOp9H6cx+6JZZqW2be88KMobmjaV7LKfOoXAdF4Gse1mKIYmgmOam7mXdNxbBcMmnVptrXHvt1nXqSijxG50P3eRz20ZFjG7qZqrnsdmWDfS7nvrNlWust72gYZ8X%2Feq3Wg8J1KVIR7zleYKumDVkWKn4%2FVTGJNBsErdxngMS4dEoUymGDHu+5rrhG+b7AsIXfBkB0NpRRE3348l3a9eD1Kid5tqM+r5ha9p+vh5CJuW7bjvCO73v+%2FP%2FMR5b8fCEn6fZ44uPNuZgOi6hy8y5%2FNzy75yumGrjvHCe8QDX1btmduCBO5n0HsYAefcr4H1Hrfe+sAZ5yDnnnW2BdE7S31l%2FV8KkyYV03gAshQCYAgLAcfKBp9YDwIvoPRBXhkGpAnlPNBj954vwTg7PBSUf4%2FhSr%2FDezEt5D2zldKhSCj4QJPl3eh584GX33iwm+bC74cJAOgzBmsF46yXsXFygiPIcGIX%2FUhgCAY52gNItR4CqzyJgX3ZRTDVGHzHho1B2iuFYL9mDN+hiP5pVho1deSNfriIobY+m1C5G0IUSABhriEHuNYZYTRD8MFP0ZjwxekMnaXmEUIsx4T+ZROsVI2JMiHGQOgYo2BDDmEeJQVonROT84BMLkEwp54wmvhmiIiJTEKmSLrtU+xND6lJKUU0tJ6iMnePadw7GvDA7BP6X00pEdIlkO3pU8ZDcalTLoTMxpKjQE1NaVk3Rz9Vn5KTvrQZP5DpDPKXsiRXsqlHMmfE6ZyS5mXPsdczh2SVl226QU5OzyBnbJIWIj50S7EeJOYkgFFywEgp8WCvx+jAlQv1q87mbz%2F5WLGbvCZKK%2FmnPRW4oFLSvFtN8XovJBiCVJSJa+Q65jRE5VGV8w58zalOIaS4wFmLGU3I6dgrpuDl5KXhtzHlwz+XRwpT8qljiEnOMYak+l6T2FSvBTgvh8qObE0IXCixCKyUCvVUK1FOqUkSIlYsplOKWX3LZY8leFqU5cx2SMxFBz7X6tkVq%2F5syMVXMlaC25uSvX4p9UpIh38rW8t2batVwDKWj0daK3VLqY1uqNbi1lSb+EptKZagN8K+XBvJTmjVebqVoqjXS11hq43Sv8a%2FSFybjHVrSsq95WbhahriRGml7a9Wdsyd241srTVGMvG5P1bla3WvrWOq2yKW1Trbecjtxau3YvjZ0vtcqV3Dp%2FFIEdpLyEhqbQ61tTrxUnvnWenteL+2VpcilP1KVN0ZqDTumxe7w11OnUe2dH6lnMruRCq9Gyh0zXvZYx9jbKG5sgyKs5Yro3AtjV+xdl7l0ob9VIYDKqG12ufWG4V2qC3OuaQaz9yyy2Jt%2FWay8aGXnppo2B75L6D1vsIwyktC7ONIfI70vjsLqOjsw3R7DzbcNMfw4W1jCzT0cc9TJ9ZvTuVKrKQ+%2FZWGYlqcY5GmDRaiOSZI9Jk1hnk7Ga5TzQNqrx30cnVBw9BHj32d0whhNBn369NJtzRTZnPnZtUyJvzYnAsSeCx6xDznwvJwolzGtpmMPmZU5ZhLeHaWwaC+xkLF61mZf1tl6ics8s2uU3ForDH82aZY0KrFen0tLpc%2Fgnmpjov5di95+LbXX3MffeV+DaXQsZZ6cnFSOXlINc87RlrEHrPQYC2VlLFW5tVYeX+1dg20rDaawVzbOHtv+a0114jPX5t9ZqwIs7blFZ1szc1sbrXfMlZnXZ%2Fbs3z0yrI%2F1pKQHb0ea+6Bn7u6bvtdK0DtjIPv3lu49eqHr4Uqfa3d9q7v2ttI8B9pzxDmntHe9SdrZK2ZoXe3fD8DiPJsdem8D91oPe3VcW%2FrKj0O8cga8wjqzJPbNk+65VsHPP2VKXp%2FxhnBPRsi+Kxp5HEvHtS+58dnj555ewsF4JpnwmJuiam+J1HnP0dceQ0Zs7H1Fdw8Jyr03iXzfJct6W%2FTC3ZcuUOitw6hulPO+Z6L1n6uHsU61z+23ycHcK0a4zkPJv%2Ftq9J5H1LXOY+yayw1y1QeYtIpZ2btnFudMHazxj2PtW88pxNrD4XofVc2d2yj8vaPSMy4HZ%2FWvH3E9K6L2HkvEeGOS8O9LnX16VLy0tfX%2FHTvldN9dwD8XGeK%2FW7C7zt7M+0oF5G4P5vO37uj81+P7X1Pdd99MXPoXG2ifF7d6Xj37ered8n8E3HAv+8L4P8vtPq+T8o8z9s8IclJP8ccOAb8jdk9BU%2F8W9j850O8nMXst8Gpa8Zo99LtF8U9jlw909ADM8N8fdu8tkd8pAoDg9sDYDU94DOsCD1838L9r0MD+NMCk8qCJ1cDh98DEDX9kDwdXs5d0DIDv9G8cDfluCADeCvdesBDUC%2Fda8Po2CB8n1xsaCj86DpCpNvcUDfdLxA9+MKDC9VC%2FsuDH8R8tDHMdC5C9C4ZFCRD1shNqCzCV9W8NcgDK8bcc8a8jZZ9RC78Xd1C7tNC4M+DrCu8adDZ6s3YG8Ail8giks9tPdtDZCIjdcVJfDXIHDYinDOCJDzCeDQiZDnsbCSCMi1IOAYj58xDnD8jXCECiiUiSi0jr03JMiUojD98TDic8CpDGirDUj39ek2i00qjb9cifMXD%2F83C18kDwihjk4OjodOisDf8Ej3ckiX9iiqcK1dcliICxjoCODJi6jpiGiZswjBimCUNMiZoVj2C1ipjaD2dkiBjmiFi+cRDmpKj%2FCJi1CniNCXitimidjMdgk7jDDfjjdajNUCi+iLjtiJ9ri5Mvi9cfjHDoS8jYT6iQiESQSkTdjr1DpMiPp7iVCLMejJCZj6C5irjCTgliT+NDjKDHjTjniy9ydCDGD6SItUSPpmTjCKSH8cSgTOSGD+CWjgkKIXZLUBSuihSh84TqTLDKcCSwTelpT6tw4cjMSTjsSzjcSOdETz8eSlsfjTE5TVjujhSDTRSx9PDN9bCVIZTVttTqi4jxD9T2Tn8xTaT3jkTk43IXSUpLSHjrTFSRSOT7SiDdCSCgy003TxjdT%2Fi2TASozT8HTiCacQzodQzyTCtKSlTzijT8STT1TFjzS0pEyjjWSvS0yfTozuTyzPiXSZo8yf9wzD9gi7SMyYzSiacpAXSpBqyWTOy4D6zNjfTLj%2FTTSnlKzDp2yaisT90izDTXjVSyzq9ppKyZoRzBSCybTvTJzGyJSPiOVKz+SoSYDlz1Mjy28pzjSQDBCFCXTDo9z5SDyIzbT0yPC+zJTeSXSPp3yrSFSuzEj7yTz5iAya9Q5LVgKwzQLxzuyfyuTTzoKV5YKU504QLPywKNiILeymytyq1MK3J4L8zrsvy7z3DUKoLZykoVJML1IrzjiUy6zkKGzCK0L6KlIyKSlyKOzEL1in9jyuK6Lmy3tSLU4MTry9SVzIzOLfyiLvDIcOBMLhyWLaz5LvzFLaK6SJKwC1KSlsKELcKkLwKaLxTxLiKXINLYUBKly5LbyJyCKlLuKDLbKjLviTKKL78qKXLLK%2FTQSbLeMvLzw3zNKxzhKLD+iNynz5DQrMK5pIqhKASOLRK3LrKVKDowqgKUqzLorCi8S3jgrsqFDMLjp8rKK8KRLXK9KZyPL3pcrpKdTZK2LtLqLZjpzSrQCOZaJLUfLBKCq0qLKurHyq8yqe9+qsjBrHL2rnL0q6qrL9KQqZrjKqq%2FKaqYriq4qJreqilU5vKNrAiRr8LAruq1TVqWofxkqZLWLTDUzFrzrxqvD9q0TprKq7qtKFrRqaSLrNzJrwrDq7DZqPSYSOqAqxrSz4rbCaI05iV6tYY4bA1B46VCsB5lKZJBwQAABZbAKaCoJYYwagcQUyAAGWwHIBWAYGJtJqYDxqWFJqJoYFYHJspuptprZsZqKCJvICYCmlMnzBA1Rr1TMtwDAH4GYhFqYFVi4ELHwDwHGGkB0A7nlGwCYCKCmmMAqC1o1vECDCKEoCDGt1MAuCJC7jluUAVq8C0FEilDEEPGQlNtaHNrIlACCD5AvA1vp01uQkMEgA8BgA1o+hAACHpA2mDq4BOH6AcDbA0E7DaBJEQG8H6AAGFhlOpZbtFfRWh07+ZpbolY4E1naXhT5LaiwbaxBYAcxpA2hWwZIPbWgvbNa5ZfauB%2FaIBA7oBI7Q60Bw6g6igQ7o7pRBx2wE6k7h687lZM6s466EA%2FQp6M4C6TCi6QYS7zb8x5bixhQq7QFLha7677JG7splIW70QZT8IA73AB6Q6w7Dgb6o6U6R646OwuBE7Fxk71A07hlpas656F6f6RbC6NY7l16y6Cwrbt7bbq79667eAIZj6Lwda1K27L7O7r7u7B6uA76GQH6QBh7Y7oAx636J6n7F6PYUZ%2F7c7AHUbgGxYsYwGLaIGK6d6dAa64GEHUxPbcIVgfaL6O6u6e6cGI6sH8Gn7CHiHtFSGv6IByGcpf7Z6c6EA5Hfpl6LNV6GGzbwGt7K62HYHD73auGm7cJz7W7+Gr68HhG8GCHR746SGP7J6M7M78wqHlGaG0aWsNH7pGHN7IHdGYGD74GG6jGT7TGBbzH0HLG+777MGh7xHbHX6pGHGyGnGqY36lGVGmI1HCsvGdAfHy7rbWGAmOHgnghjG9cW7eG%2FaLHYnsHoncHamxGZGJG7GkniRP7v7+YZ6XGMn3HRbPGQHi6tGmGdGim97AnOGymT7wnKjUGBGMGhH6mRG4nmmEnx7kmZHMmFGen57qH86gGV7Bm17hnfGWHoHxmSmj6QmLxSbBk5manFn+7GmbGX71n2nHH9nUa%2F7enPmPHftcnYB8nmHCnzn2H66nxDwgA=?setting-toolpen=1
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VQ9b9swEN31KwgC2YhAlhzH9lY0TdGh6JBshhFQ1EkiQvHcIxXHCJLfXpKSgxTVUqBLQRO+e7x792m7n4MkEGtxLcq1yMUinHJZiDJfiuVqkW4+nXvtDWyZ+DT4DikI4obkkaEFpgw6qJlBPDDfEQ5tF74DDtYTOIYNc9hH3Rh3UXxmLWrbMqkIXXglVuPRXl4UN4tLdh/8EpGFJyBWkbSqg+QlbT2hyRGSaw/gHdPegWkiRXHJvnlGg3XMeZK67fx7TtH3xI6d9sAOIMmcWf1AwV7bKWtjWAUNEgTeaPKOysaH6CMYYlfouxizTDFHEumnMJWR6vH3MPNZndndOWg0PUeK9HdoBq/RMoV1mADhkYUqv+onSL4GbOu72GSQqov84FXS/bmXvpNTT6TB0Pmxgoawn2bEPE5SfAiNQKqBpjJzphNX7IdjNkw8ZhU+Len6EAbstqwFG31ve+lOg/hxeysaaRxkuzytVb7PdrzgIt0F379xhX2l+duOG23hmYtyn71wN1AjFfDty6vgdugroI/y3ai4U1+hCTIvNny7WwuuNCkDD9+5KPaCl/kcuiwCWvyBXs3ZXpVztqvVnO1qPYeuZzPbzOaw2cyhZeS9ElxSGPjDXQRD7bFbYxei9GUUj9KYUVKynZ5rMODhg9GjNgYoGrhAHAK49ONvSPYwAnHEPY6yxWow1Uck5TG51ppAxZUc1QOaUzsqr1m2K67TH8n5rP69FrYprMtrxp95urtSFHGDkpL//SL9F419jhXvAoFC2xitPN9nvwA=
    puzzlink: https://puzz.link/p?masyu/7/7/19063600a00036i00
    tatham: https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/pearl.html#7x7:bWWfBbWbBgWaWjWbBaBf
    text: |-
      # genre: masyu
      # solution-code: row 2
      7x7
      . . w w . . .
      . . . b . . w
      . . b . . . .
      . . . w . w .
      . . . . . . .
      . . w . . b .
      b . . . . . .
minesweeper:
  answer: '["...#...",".#.....","..#....",".#...#.",".#..###","..#....","...##.."]'
  files:
    yaml: |
      genre: minesweeper
      grid: |
        . 1 . . . . .
        . . 3 2 . 0 .
        . . . 1 1 . .
        2 . . . . . 3
        . . 3 2 . . .
        . 2 . 4 4 . .
        . . . . . 1 .
      mines: '12'
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0BOAxgEwCMA7KWqfgMwCGZADLdSADQj5oA2XAymAC80MAGwAWdgFs0AF1oRacmKAQBXLphggACl1qcABJLAA7TAdMGMAe2kHrAMwMyAFmgOceGVgcVHrGDL2ZhYmBmj6LgB0ADomxFEGAIIe3FwGAO5grr4GJqqSAEZoCAYu1lwQGHnWRqZosSaEiSn5RSUe1qomMtWu7sZmfS5+Ml34Lha9qTw++NYIZgjVpvhcqhBoEI3UiQAqbnVDeQXFpcSEob48jbwVqjJg1mHzm9AGCNYZBs0GAOJgABu7n6Bg0JjgOUc4UiH269icg0wPksC02CB8CwMDAsTn66As1RMzwacTiiBQ6Cw7zgaBM6AAvEiMBk0GhkCU2CAFHJsGouKY4FobAKIAYHAhaNIucTPhl5lwYDI1GgpBg4IDaKKtLwNtYANaqbTyDy0EzEoITND4fXOQ5mlkdMZ2sDVZCqAQCDRREAAX3Yni4GBgAG0Q8B%2FRHWFGY5G4wBdVjhuPRlOx1OJ5Op7Pp2OZ3Npwv5ws5otJgul0vFysViPxxMcWi04PQEMNgVDUOgDK0ACe2mspl6oZDDFYpEzpHHk9YDEzY7nSbHE4bCoWWgAxAxtzuua4wDahi2xFExyA5AhaTItIHsBSqn7o9ytABZbAAVgSl1wIlPABlsAuKIAA4DB%2FU830IX9LmA0h%2F0A5pQPAhgAKgqJLmIBh31PLk1wQTcd13dh90PTAWwSM8HDAHgCMIhgHAcLkeVobAHAWSQtFoBA5QMbAGCid8DASQT+JEbEojEbE9y4q8tGsYEED0XsmMUFjPg0G9rE2P0G3kkolJbcMODpGROVbfj31YYSGyyCBXBgM83DAOAXGvaAz1MgAPNyQGILk2J6fghBgag4JEAMKnXWAtzorlAk+fVhFgYkzDi5UDTQbBbPs9ziJk2Q5IUpSVN5dSkpANozkfUBOB6MyQ2E1hmnfGzIByxy0Gc1yHOItBvK0Fh2ACmQgqS0KonCjhIvw6K6IYNKEvKlLhHYeKMqytqXB6898p8vTFL7Eq1IqJbTk5SNjLqmaGoE1hdha9hsq23KQCcly3I8vqfMIfznhGwQxrCiKuCikAYsIhaMq0ZbIcSja7OejzdsK%2FTDvYZi+RO6Gzvwi7atM67Guwh6QCe7a3u6l6vJ8+ahr+0aQqBqaQZmsG5thpaSQ5+H2ryy8CtgfbivR1TMY05Kceqy6CdDZq7oE1qEfJzr3u26mtD8unAoBxmJuB0HwaIkA1sS6GudW9K4bJqnkcFoq0e5UWyux9pcaffH6rlk8Setjquo+3r+tgTWQGGhnoHGya8NoiGLcWs3Urj9bfb52S7dR5SRdKrGJddqWPeu+7ZwVx7NuV%2F21a+rQfq1%2F7gojpno9m2Kk9N5LzeNy3MpTnb+b2+3M8d7PxYqyW8ZM+qi9%2FH2y5eimA%2FPKvYEG0P6Z1hu9eZg32dbznE87xaecR1OBZAIWHYx53c6q8ertDb2mpL0nZ791WqaXkAV7D9fI%2F11nDe3BzBOK0D7JxfiffuGcjpi1OnnW+MtWwP3uorXmr0VaU0+kHEANdV7a3rr%2FLe%2F8d6gLbhVDuJtu7gN7mnM+A9oFX1HnA92E9rrEysk%2FHu89K5YJwd%2FfBjdpoxyNhQ4B3Me4XhoefQel8c6MJvswu+rY2HINLkrOe6CF7q1gGIX6eDAabybmzFuJC94gIoUfNWttaFQKzsdEelVzoKIQSGNh3sUHHzQRXd+WCdG13DgQwxADaYmNEbvCxNs+4owOtIp2siHFuxqiw0M09WDE3ceXN+mCfIhz4foqOgjm6xxCe3fe5jxFWKkfQuJY8nH1TgpZFRz81GvwwYHHyL56gYHeBcXRdckqEGAqeP+QjAG71CSY8JSNInp2iVU+xY94y+iAA==
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VRNi9swEL37VwhBbiLYcr5vS9v0VFrI3kwojjyJRWUplexmlyX72zsjpdtg2FsvRRGMnt68+dA44edQexArXOVK5KLAVc5k3DJfx53f1qPuDWyYeBj61nk0xDdTK2CdthCYtiy4Dpg7sr4FpsCYMJEfWN2zzoWeOQvEgVq104n8WEzZQySxi+5bVjM7dAfwrHWmCcy6qEpEScTbpXKD7UPUT0H7FuV7N6iWabwgPYqpnLfgKSdlhgYa0imn7PHN76ZXSEqpNoYIO2eGXjuL3g2W6d2FYezP+hfEgAbsCRPF8qgE5gdLdpSjkKjjfAOebOdZznTsg8eiqZxUC/5OXjdnDyFs2Amsh4ncRo0LwBm8+LrdimNtAmRVeox8n1W84IJL3AXfv3LluoPmrxWPfojyffbCw+CP+Bh883IVPJWHNpcrvon+RfQWfFYQUN4BkgB5B8wIyP8C89lIYz4fAYtypLFYj6Isl2NgNXJZjYF1TsDsDihGQJGPMyuKiHyhzmzweePNiu/ferJLDQrP3cEZalBJYeeC1x4f/PuOC0lkgwKJSdanZF5wUJKl6tPtugEDPdyRfmhjwBMhoDCmFOIXdvR1Bwmgqehcsq07DOZwj8Q8bq6N9qBoJNPx7MzzKR2uWVbJZRyQP2vx7084ejha14w/8birUuA/wz6Lh/zdoXu32f9FY5+o4goFlLNHo1WPn9dv
    text: |-
      # genre: minesweeper
      # solution-code: row 2
      7x7
      . 1 . . . . .
      . . 3 2 . 0 .
      . . . 1 1 . .
      2 . . . . . 3
      . . 3 2 . . .
      . 2 . 4 4 . .
      . . . . . 1 .
      # mines: 12
moon-or-sun:
  answer: '{"h":["11111","01100","01011","10000","10110","11110"],"v":["100001","110101","101000","011000","100010"]}'
  files:
    pzprv3: "pzprv3.2\nmoonsun\n6\n6\n0 1 0 0 0 \n1 0 1 0 0 \n1 0 1 0 0 \n0 1 0 0 0 \n0 1 0 0 0 \n0 0\
      \ 1 0 0 \n0 1 1 1 1 1 \n0 0 0 0 0 0 \n1 1 1 1 1 1 \n0 0 0 0 0 0 \n0 0 1 0 0 0 \n1 . . . 2 . \n.\
      \ 2 . . 2 1 \n. 2 . . 1 . \n. 2 . . 2 . \n. . 1 . 1 2 \n2 2 . . . . \n0 0 0 0 0 \n0 0 0 0 0 \n0\
      \ 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0\
      \ 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0\
      \ 0 0 0 0 0 \n"
    yaml: |
      genre: moon-or-sun
      grid: |
        s . . . m .
        . m . . m s
        . m . . s .
        . m . . m .
        . . s . s m
        m m . . . .
      regions: |
        A A B B B B
        A C C D D D
        A C C D D D
        E E F F F F
        E E F F F F
        E E E F F F
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0A2A7ACwBGAjMQBwDMVEhAhoQMalUgA0ITaANjwMpgAXmhi5CnALZoALvQj05MUAgCuPTDBAAJNPQBuATwAEAd3p8MxiGH2Q0xmQAsHiSMbAA7GQHtjCHx9JDAA6YwARBHpTYx9PByYeHww0CGMkn2RHJwDVOCdshLRvdCsfADNjDCCiy3ZjOB8vOGN6JgCsWIRrH1NPEIAdT1IwgBUXdMCs+P00buIozyYXDHr6TzSZueN25JSy7ulZKzAZFJ5ywc8AJjGJjKzkeixMbNz84zRZhBMAoLWNsYtt0mDUrMQ2gBrRx+OIOZyKDwyYxOZ7pNDlGRXKhhACSnk+bQKf0kSOMdgwpysFh4hWMkkCnmpgM8fgwqk89R83RpdPZTNaLL8DLiALSiI0z2RcNilWcaEkV0IYQAgklPC15ZNMvURQSScy0vz%2FIFgo56JD4aoEEyrvwfDxVDIwHEdj4IGhoCaYrdjABxWzw+7FODOWWE5ZVGToGSRip0h7ZRFqAUWOItU71coBUncErwvx56NoepeLoehBc7oABg8cpc6A8VlZ8SuQzcEFQmAwXrgxXQAF49dhudh+RwQAo5Ng1DxmloFBgXGls%2FRpBPWQFTKCeDBo6oSyBgnB9BZIFp+KoID5IaoAAryHbrVnI5ZoJjQrXrDCmba+bJgFYyCqEIQgaCEIAAL6cNwlgwAA2vBwDQch7CoehKGQQAuuwSGYWh+EYTheEEaRGEEcR5FUZhlGEXRFG4dRZE0ThXD0H2GAIaxc7xJx0BISA5iGHeTTeHxiHVuw1bEZJuBYaxO7cloADE5RqepE7OGAH68XxtySSAcgIH2MhaLBPDYB2nEoYJ9DCaJZwIfBpBScRLlyQpDpKbAqnqWpmlONpkK6TA+mcEZJlmbwFlWVBaG2fZXiOfx8HXK5uFpR5MFeQgKl+f54WBTp3ahSEBkRbIUV8JZSAQNZ8VCSJSXifBVDpa17BZVwOV5flAVBSF0BhYZ9DGZVsDmTVkD1aAjUOS1EjSbhEhdYpuU+fl5T9cVWCleVo2RRN0VTXVcWzXZTViU5ACs7W3atPUbX1hUDSVQ1leFB3jVwx2xTZc3NU5uDtcDD1JOtIC+X523BW9w0VaZR3VX9DUXfNTmSUt8HA9Jnng710MvTtekfSNY2Iz9yO1TNCWXclEnsKQxHA0zePeZDm0w4N8NfRTk0o+diVXSlknXMz7Bi2zENQxpROw7t737eTVUxdTZ20+jIvsFQ4s61LBOy4ZRXyyTSuHZTqvTerAPCwzhDi%2Fb+tPYTRuvQrPPK0jlunf9aOA1r13i4HTsc89rvE3tn2exbJ00zb9PwbJ4tg+zMsFeHJuR2T5v82rvtCwnmNua5IfKRQ1bl+XXNvSMBkYNGN5oNgi6oggUSGFoyrVt3xhd93E71wElrYDx770MgWjEE6plRznv156jBctUXuGSaz2X4z5lcV9W1cK7XnCD43zfPK37ed2VPd97vh8N8Po9MOPk%2FT5pvMq7H1t+7bzntWluMb6nbeVc5aDQPiAI+w8W6jXPrAa+vdL433AXfJuD8n6wCnjIGe2dvq5ytvnOmLUXJYxcuvbqm9IZAMQVpCO0AwEQKblAtudkL7d1rNfAeyCR5eDHhPdBL9Z44PnngxeBCnJ%2F2Im1f+ZDAE72ARnUBpN6EnyXNA5hsCEHwNYRwoeKDuGP14SADBWCEbvwFhrf2iFxEZUZvJAB0tKF7z4nQzhjCYEgDgew2+OiuHxH0c%2FTBr9o64J9iIzWiFJHEUWrY6R9jZFUONgouuLjT6qI7uo1hmj+5eOPqggxRjAlzypsIwWoiUoRNwm1Uha0VIOJATXRRySVFMLSe4jRnikHeNyf44xb8vYf3wWE+CUTcK3SkdUrecTHEwGcd41xajWkZPaUorpfCAkCL5kIkJJTBnDKGTY0utT5H1KSbMlJzSWFXwQdonJei0GGP4dgjZRStnmO%2FqM8WYzHoUMmXU%2FeDTTlNLcR4q52T763LyQ8kxfSzHxxau8kZ+y7E1J+Ucv5Jzj5zJacCrRoLdG+Lufk9ZpiF7bIsdjEGiKYnIu3lM2h%2FyMVnKBW0kFHSbn4ohWsx5xLimvMLjY3CJDonjO+TS35Tj6WQMZfM7FWTWVgvZd0gpgjnlxy%2Fnypmq8JZCq+WXFF1DM50vRZKwF0rmU4rlXinhiqiXQpJbywh%2FLUqUuFbq0VqLxVGoYVKrFZrZXLPBdarltqeWwqcoKgVWqDl6oScc3Fyiz6msWSy%2F1CrVk9KCZs1VS8xGOsqdq8hrqd60pmQyk1Pqk3mpTVatNSqnneyzaUyxjq0qSyRRMt1+rElxsxRcthybOErPuZyqFMcYVqpanm5azqdWHM7bGi18bUm9syYgqtfia02tHXa0NZTc2RrbSKotYrpkSq9WW5dSyB0Bo3UGrdIbx1OQkBq+Ct0qkzujW7D13bvUXv7Z069Q702FPrZ%2FbNKUn2RP3VS9tR73Uns9Yu856TLmVqvamwDtbuUvJ3YhV94s30FtnTGtF37z3Ib7ah%2F96HCW3uCQ2wZeGEWtug4euRc6SMLp7eRld1z5XVow5uujoHG3kufcDZjLqiOfvg6RhN5aUN+rQ%2FxmjI6hMDLJaLYuEn30duI1+zjP7uOXqo8pyFvS73YYfVrMWmq9YHsLWxvTMmDNkYWQp1dSn10Cdo5m4TgyXI2addpwjH6aEluNXJ39lG2WmeHeZtToSyUBeLnZljDn4nScNbJpdRm%2F0xa8yp+Lvn1PfxbRIqDknQsGvC2eyLuXot8YK2ZjNKq%2FNkrK9Y1LlXdOZZq4hplFbFMmaa3FlrIGSsJzaoFiQwWZE9bC6e%2Frib3O8ctSNoDyrxuJe%2FlN8rXWdOwfY%2FppRXG3MUaG%2FlglzXgP9O2wnGbxFbqzdifN6ri3Tsyo88Nq7o2btjrA4hB7U79shde12lzdWzs8bjYOwrY3bukreVq3C4n81zcO05rLEOctQ+M5djlG260I%2FtTdZHL7tZo5exj3r73DO47y41n7hOsP0bJajlHFOo1g%2FnSdunn3Vs+Ni8z4NlmAeJwpxGkH6PHM04Qx931X38eBtU8Vu7y8Jfi8dvZqTC25d84VwL2H13NvE5wz%2FHWnXKfUup7r7LSH6cNbW0zzDIvWffxchbn+Wu0s67e3r1z%2FOYcAbh397dVmm2e7alLqnMvbfY%2Ft4HhdRvfsm%2F+yJtKnu0re+6zbv3duBsraD9R43RO0+DKj5B6P1vY95%2FjwX87ivGcE5dxZt3k2NdtWzwdmv4PecB4N0XoXLeEuI%2Fuxr26VeYM95540yHie13O8E6r0fC0NcSC76D3PvfZ84%2Fn55xfPnWsTbhRr4Gk%2FWMZbj33ufA+k%2FB5LyztrSPPe3Q39Ly%2Ftfr+79vwv5vS+j9q5Ayn7sBv4x4f7b4Ao36DaN5O5%2F6H5bYr4YwgHFygHV7gEz6QHf7QGG734p6l5h5i6ST2yarBza5VYQGlpQGF537F54GP7H5hrIHWKoFT7oEcZf4J4%2F775wEq4AGIEpQuTEE%2FykE+7kEYGUFYHUG%2F7K5FZ8Ek4pRZ7lYsEX7Fq0797YGD7rbD7L7yFNpCFpQiE57T7sE76cEaE0FD7%2F4IG6EdRCHr5W6sGqH+5UEN44G0HC6t5P7t5CFtSGHd5sHHamH17Q4WFaFWGm7h57JCGv4OEqHHpY4cHBF45N4yHw5l5kr2FTp+Gb7GGBGYFmFSHcGpGh73pi4xEc7KHpZOH57LauGaEH68HWFm7lHk7ZHv7VF161EhHSE3qNERFi7AxCHAxtFgEdGJFdHJGwHFGp4EEiaSSBwRojFoFjFBETEM5TG9GyFNGRHzEySdSxFVHxF9by7mE9HeZ9HpHu7sALFOpLGOFHFqEuHdFFGbFpGzH+bXHFwpyjEPHOGSF1GhENFbH9Hp6fEVKfFc5b7iERb%2FHPHfY8HAmXEJwGHESZQHG+4UEwkFEAlnEh4zGlEia+GQZ3FxFwYJGrHyY4kvHnGInvFkpEngnfHLG%2FE1GUlwlK6vElGi4iYSA3G3QkmHFknHH66nHUl4n4EEk7Jgl7JMn3FCmPGwmTGC5hHwEgkMbSnDHoliEmH5FJHrHKlAlvGSlkr8mPb7GQm5HObjFslKnJ4eEj42Gakc6ymklHZWkUlRYXYpGcn4ncmDJJwRoumClunkm6lrGO4GkIlGl+lJb7HWJBkYnQm1aKn6l2naFyFm5omMlanc46kSHYnsnek0nRlt4Tpxkyk5lQl5lYl6kRlpnhFImr5yQIoJnal5H5m1lekbHFlcmlmk7Nnkqtm5ntk1nhldmRnTESkxnfwBmDkfJ7FYxJylysLmohldwNl2pQCwAACyVA+kxgAAnGVAADJUC4AhBUDGCkDnnVjHmEA4jXRXn6R3k4j4DGDXDVgXnHnXT7kfkhDXR3kUBlTvn4AhD4DfnXTAV7knmEBAW1hnlfk%2FnAX3n%2FkvlgW9yvloWPlIW3kIWXmwUnnQW1jXSQW3nXCgVvkEVkWfnYXPl%2Fn4WYWkD7koUAXXlQXnlUDHlHnwXPlsW1jkVgXHlMXAV%2FkAX0XvmfmcWiVPknkCVvl8Wnn7ncUTguormyohlgLlBgB8AGwuxTj0DYDlDciSBaDGg0XGDmWfn4DXAWVgU2VULmbQK9CcScD6UzgOiiCwAYCGCSDEAOjqxbkgDbnXAHmkUyUUDHkhVAU2WkDKicVUDVgjAxUcWnnVivlXlAURUJWQVvnXAjBZXVigU2XXCkWpXRXvlAWEBlX%2FnGBEXVU2VUCQW4CpVFW1XcWpU5W9y3DXCpXpWECQU9UJVJW9wUWRUHnlWEBHngUhVhXXRJVjUjC4DGBIU9XXAUBwXLW3BiUUDKiECbUhCrUUC1zLXzXkWgUUC9xTWRVEAhAXWECjXkW3D4UDXXWSVdUHWRW4CZVtWyX4AjD4WfkRXkVxXvWkDXWgV7UoVkXlwhBLUoVSXUAhAHkYWyUUCgVsK3Bg1rVHnI2ECA1jW3BLVUBAUHljXKjI0IXNUhXnkXU0BI1jVAWkC1W1xjXcUgX00hVHmXnXDKhU0Hls15UhBVVRUhBM2kBAVSUHk01XmQWS1hXCUUAqU6pqUBHOZaU6U+Qq3pxuVGUIAmWwB6jwKPmWWw17WfniAWUt5OWmAuWTiKAGUBAaCmU+V+W7g2SBXbmkBpXAX4A01CXVjnk2X4AS3+1Hk2Uw2cWkBR3oUUC3ARVR3pUUCQXx2kADXGAUDtVR2B2Hm3BVVZ01VS0nn502X82w1CWp0HVXne23kJ3oVe2B3l0jDyXVhh2h2V1R1N3+3Z213gVe04i1hR0vWl1LXF1cU3lXlsUAUHm50T0N0Z3AWD0fVJ23UT2YWx0r0d2CUR1V2t3B0XlV0N2+0b3V3Hn4Bc1V3KgRXr2Xn12i3HnL17Ve3o331AUj2FVfkHkjDI1P0nmhUL0B130HmgXf3ViX3+3m1V23Ck1e1QNV3m3+2X2HnANd2i2HmlU%2F21if300%2F2XnrVl0YPp2QV50ANM3X0IMr1n1fl90+001K0Foq0dHq27ia1qXa322GXGVaCG0jCPk8O2UW3m1m1W1tzOUThuWO2eXgIu3+Xu1aDBV%2F21hH1A3jWV173xWJWV0R29Ux1x0dUx3J0tWaPtUJXlXT1C3VWPmF24UVyV3D2GMxUn3ZV10AODXe3N2t1DXt3R3TUqMxWsCCUzUL0V2rVYMj1sWHUbX53bW7Wz0fVrXHWL2rX4DnWr0BM3UXWb3TXWX71e2t3kVvW32rVfXH393XX%2FUX23XXUg231Y3JNC1V3P1rUQM4ORWI0gONNo3%2F3nlY3z0gNgMhWE2QMc0Hnk1wNl3U0r1APDOM1oOyWl2YNf2s3714N81s0P0M2oNkMTMXWUNy00O3V0OpwMMskgBMMqRa1bSuXsO6361HiMhG1Xk1WCP8NCObrW223iMeXO2+UyPxQe2NX7n4ClONUcXp2fm4W4APnGBH0QuJ1xWnnZO1g7WoVnkbVYPgVUD4BhVWOnnFMD3dxfmYv7k%2F0AVnnpU%2F0YuQs1X524XXSgtR3PkAtBPGP3V13CW4V43UsKVUCcs33v0YtEUNMosIX4uSWKVs04s0Dj3ounmCvIuku8vp3ws8vmUwunmstvkw20uAv92HPSzHPykGRnPOxhw62cNeUcjLXUtPN2W2XWWW1vMiM21iPsMSPfOu0BVyPUMD2cvx0uNXmEBPVt0xWEDwuZMBt+090BtHkp1p2p2lPF0y3nl52T1Xm4Dgvl3d1UvNWJNpvP1RukD4Cfk9XhuFs4glst3t1YuCWFNXl1O93V11ut3D0ZXFtj0L0w1T0z3i1tvz0D2UM9XL0ZP1v31x11s5X30FNAsfVqN1tttKN5snm7NpuZWjs5NFt30P11ss0rPbsf1f17u3kKNzuAPAMruVNe3NO4DnnQPViwPXm83kMZO4CLM1My2Z3v0D0kXYPv031IU5ufvRvmNvuxUpVe2IOxU4iR2NuxWA16vnNqWMPaXMOQwXMuvTg3NcP3N8NbUvN4cOXRzvPocO1fNeXSNu1%2FNyNrWROYtzNPUBtdxLO8OctkWl3yUEXqORMEWkugML3fsYvR0D3puEW8dCfKs2P9s8NLPyV%2FUBOl28NasE3rs3mtOROI3Q3ktqvkXnkKcZvafrud3XB4t7tiWItpvwtGfy3CdkVmep0TtGdcdAWmf0scfXU6cBt6eI3seMfUcL20eIKqWIcnPGuhycxXMYfmvgKWvKiPm4dWX2W2sEfmxEfhckdO1kc%2FMUegAe3esSVgO1sflgeVvFU2OR3ePvle0Xv+O5X+OxuV15X5vhPvl%2FkpvufXA81F1NftegU5vBPvlUAs1RvXA8sfXhvDdFXBv9dXUFeECd25c83ltcVHlLU83Kg9VWPvmhuoVmN7WrdL0C0oWDvJ2bed3r0XXDdXXb3jczsS39dren3S3Dcs3LvDe6PX13ebtEP9elW7vDey1cUHt%2Fe%2F1hXDfKhg1TPI2vcXsEsrcJU%2FuwPtev1PvNeQW3vdPNcJuAd5U43+2gXc1sUAfo0Vc4jEPo95Vivgcr0fl4%2F+3915cHP2YGsaWkwhfKRoepccN61Yeuh8NQvPP8%2FCNbgfOuukdSOZees7mBP8W8fKPlWFeEsaMlch0JXpXk+VNOM1c4gFWtUNcidy8tcWPNeMcmP1cCXNUJU68DciedWg8fUq%2FoXXeuPDUXdydy+zdycg+HcLWw2bf3e+f8VbfRP1N7eHXHULdxN1Pnfu9ZOIMu9ZP0eO+vX7229FPfVPe%2FXlNQ9A03Xc0je1MQ3feo0QNA8I04iQ+NWo1E+289M439e6MDM+%2FDefmk0hWjOI%2FjOF3nclXTOoPtelOc0iWkA48D%2F4%2FnmrOD8k8bNM1q+S2Pe%2FtjUg8y%2FwcsMrlIca2oesOXN20Rdc8G33Mxe1U2sCOm0Ou3opfb9peSPeXi+yM7nXngvvm4DoPiDJ+ItCWyexd4vv9N0gVgdau%2F+oVC249NaoxXU4VU4K7%2FYAWY0jr%2F8B+rFWTrlTY7f8aqJvGui%2F0vIJVGO9%2FKCoJyEr8daqonIStxwIEQDYqt3Afr3RY7vl5ORAruNQKDasAq+eDGult34peciBD%2FfTqxQ44ADI6xAhzkXXwGPUi61nR%2FqRWX4b9V+wXZDrpUNhmtd+UXAkLhwP7xc7W9lQXqIw55usMuHrW%2FkFX95iC6Or%2FOivJ0f4QCKBvA6qvxSPo8c6BIAwSgNzD7MDUqdg6AVYOoFHkxKbHDwXJ08EkCjBGAwgQYMcGo10qmA36u51QFudk+SAgQfxRoHCD4hQbSziJWcGJCKqmFOIQAOc6v8UqXAswaEId5v8DBKQgLsrSC6GtOArPTaGwx363NjQB%2FFQYl0S4aDnWWg0Xtf10GUcdyjVAWsUyyq4BuqIFMVmeTTrCD4qBAIoWAzPJTUQK51BFs7yOqEVsmxVZFlVSJY1V%2FeCLIYSFUWoLD6uCjXFrMJFqDVJhb5TxqcLTr29KWQwjXqeWuhs0Ledvb9kTRsaDUcK%2FghVpVX8GDV+qUFd+r8PyoECJ2NAb6tcNlagsLhsrEGicNlZjspesrWWtQL9qgiYhjNdViMF27zN1WvNHwfFVZaQ9sRjVMPiozBqNUy+yI9XnS0b4jN6ajVEmvQLLpnlAaFVHHmeUxoVVn6ZLVIWX1xZQcKq8DbkdYIhq4sORwNQlsJ3O6yd4qDwkSv0IkFs8KhzPI1jIJX6sJahBlTDnv1dCQVHyTQ4%2FgI1aHC9pw2gsXl0Oy5yMqAjw6ChFUDaV0aA8LP4Q1Twp3kKKtVYmpU0mroUeW+Vb8sNR5alUVqtVAilVSQqPkmWt5IMY1Sap+j7Rso28l6POGDCPqGrWqk%2FxTFXCzhd5W4bgCupWioKsnd4T7w2GDV9yGw7avUxLGRUwqmLU6kCJmE1swRWYtihgPTElsQa7I0bmO16GCD96zIi9rd07FY1MRaY%2FvriO5FSUz2Qo08sdSHGyskaaY%2FGpTVqrXQSap5BkSCzLq+sVxvIu0UzWJEwU6ePLZBvDWDGPsoawYzEdmNQaojOK24mgP93zHwUbRCopnpjk0qqjJB6orfvINuaG1zKuo%2FDifyS7fRz+nzdLmaN+YWi7+jbGgLo1rYOiqGxXd0WB3K6oiU6YQ93nVwap%2FCa6TXHlpVUzYoCcKREhqi8PLpXD4x5dMIcmJLZoS2xk3M8qNQQm5ia2sEwsUt2LErD228FbJl20rHcS+2tVDiUOzTGXduxWY7eqMJu59jaJD3Fej2NvLLt+xV9ejnOK3bTjd2E4gHguOnHHs5xEPRcdDwgb0j4euk6kQB0Qbkif26PA8TXUA7Hif2ePM8fgwcnu9SeN4j0dByskV9oOR4l8YzyVHviWen4xUSuQ1Gc8%2Fx2HGqoBP57ASjRxHdyhBM6FQSbCmmCNM9gQ5SCyS65W9D4G+A8BmE7QiCeYB0oMEBCzaadPQyCmZZcpI6fKXMEKkdxipkjUqVlxsIe5USnOQKdlLXKkx6pBUoqRfySmtSaQXhFqGlGfR5plyNUmhHVPMwNSEATUxKaaLanjSc0kebqWljfG1T+pC0wac1OGmrSxp5U8JGTgewzTepmOeadHEWnLSWpWgNaadL2SBYnsBxHaXNL2m3SDpK00Xk9MAIpQJ8usd6bNINQ3TzYd0oaeBNGllSAZiEcND%2FEylqj1K10r6RDJ+kPTYA%2F0%2FgvDLJydTLpq5VGWbG+iQzDp0Mx6SdLhnm4UCIMq6btOJkUxSZv0kqZTJxle5i4ApD6WDLRkkyMZR0v6azI6nSl3ItMwmfTM3RMzMZtkWGWzPKQdQCMRzUGYNHBm8zGpUMkXizJlk2FJ0HUJGV+JRniy8pfM8mVjMFlm5ds4Jc%2FGFLFmfSGZWgSWfzM1ntTzZHeZAgTINm2yJZxsjWTDOdmRFO85WTmUrLegqzGZ3sk0QLK1kuybibUIMlzOVk8yw5assmT7IplRzIib0hFFbPjkhzE59s8OZfzTntSPa2AOarYxU7YAFah5G8tuWwBGdNGz9SuWOxxZ1zu61YcQT1Jtm15We7PYaVqJADW1jA2AcynwwgaflXmRs5OczMkaggPQUELCJBCAA===?setting-toolpen=1
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=zVRNb9swDL3nVwgCelOD2I4dJ7diXbedduhuQVAoNhMLlaVMkpMGRfvbR8pOWxS+bKfBFvBEkY/k04f/3UkHYiEKkZViJhL8stlcpEWBYxnHbPh+qaBhxcRNFxrrEIjvII9ndpJae1aro6qBhQbY3qmaKRMsc9a2fspunTwxa4BV2nqombb2gJ7OdvsmRlRgggPP7I5529IcKa/SL2xvldkzWTnrcdWx2p7M9Cq9TabsF8ZFIgNHcGzrpKkaiFHS1IM1BkIMbQGCZyp40DuiSD9QHGT0upREoedY/Cc2rM2zraweGTZHDYVGBuRkjfRMwy4QcTZlPwwDWTWRgpaPymNihkLFdltrje95LfOdoSxY4WUZLW+r5HopAlNpkD7EzCgV+raUcD5lN9qiTmHohwIosNc/xiLnMAvyEevunPEUe291FxS6VrbGzXX2xFCYb+rYb6UGsw8NJYv9eNylUDVD8ss+Yl0ulhyLUIHS7xx23m8radUjWlAGW63BDT3PmIpc6KY8NmyAqsKfDtEBz4RfsT0Yir2jlq6tu8ZexM+7O7GT2sNkPYvndraZrHnKRRwJ37xy3K2t4q9rrpWBJy6yzeSZ+87tZAV89fwiuOnaLbiP+L6f+HO7tRoxT3O+Wido6cwD5eci2WCOJVrTz9ZsMWadz0atyRjvvBzzzUd989EainTMuhhlWGSj1vkYQznaRZmM6kCa5YJLh8fp4Z6LdIOa0i706hL6SuImaS6SrOArpEgyxPMLXiAuezwvRJIvBlwiXvY4R1wMGF+phCokXOIbtkzfOd/4kSdbvPNnAz++e0k28GTIMx948g95c/TPy/e8bzWgfzH4F3gKi2TAWEMx1FCinXRKsXN6KnsNKrkf1KhBQ4CLJmh4VFqDIwePOqKePj7SOydb6A10X1rbY2O3nd5+tETZh9BaOajofvfTg9XnfT95mUzWJP/bV/w7xquHd+tlwp94HOtMpHTd4mT297du9LT8b/I9UcdrJKis2WlVBb6Z/AE=
    puzzlink: https://puzz.link/p?moonsun/6/6/8kk884fg7s089667636615o0
    text: |-
      # genre: moon-or-sun
      # solution-code: row 2
      6x6
      s . . . m .
      . m . . m s
      . m . . s .
      . m . . m .
      . . s . s m
      m m . . . .
      # regions:
        1 1 2 2 2 2
        1 3 3 4 4 4
        1 3 3 4 4 4
        5 5 6 6 6 6
        5 5 6 6 6 6
        5 5 5 6 6 6
mosaic:
  answer: '["..###..",".#####.","#######","#######","..###..","..###..","..###.."]'
  files:
    yaml: |
      genre: mosaic
      grid: |
        1 . 5 6 5 3 1
        . . . . 8 6 3
        5 . 9 . 9 8 5
        . . . . . 7 .
        . 5 . . . . .
        . . . 9 . 3 .
        0 . . . . . .
      solution-code: row 1
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0BjA7BAMwQBMAhgAxqkBGAHEQKy0BsIANCLmgDa8BlMAC80MVgBYuAWzQAXchHIKYoBAFdemGCAEALRWgAEGAPayjPfhiNzTR6eQDWx8keRhcc9egB0AHQA7AEZfIwBBI0D1aVo0BEtTdUC5Gzk9YwwDCDQISz5eG3JpU0C4IzBUo1MAd0D8%2FiNyQLz00wxjdOVbJNw9CrkORIRA+JswQNxedRyIMMirXiMayv63aNj4h3IATyM4k2zcgMCBU2m5MFLEnOgjBFqjUKMAcTAAN06Moy0y9OqAGZGNDkPr3ZKAw6GPKLDBDCbVBA5BBDUwJSgVIHpeLGMA2QKlNAnIKIFDoLB3OBoQLoAC8JQw5E8nBASgU2A0vAmcB0Zi5eQBCGKYi4BIeNVw5xgcg0aBkGDg73I%2FJ0Ahmpic6gACopLM0CXJLBlcE5bN9mhgals7Ga8e51MJhFpfCAAL5cWEwADaXuA7r9HADQf9IYAuhxfSHA1Hg9Hw5Ho4nY8H48mY+nU+mkxmI2ns9nM%2Fm837Q+HuOQqRhvWWuaMq9BfSAarstaYJqlvV7KBx8PH8D2+xxKPHu8OI93e2XJbw0ToAMSURdLlnpTxOOv1iS+bsgBQIKlyHSLbCkiBV%2F2snQAWWwTFCpCMRFI24AMthgs%2F6I%2Fn5Qb6RWL4D6kEQr7vp+36gf+gFGBIoSUCy06zrAC5LouK56GuG4wHBXAAmA%2FDzqhi4AgCLJsuQ2AAmi0g6OQCDikY2CUL4TBGMxrHMawbG+BIbErnRB46KYnwILwuxkcoFEPFoR6mDkbplsJ8RiTs9aNjwKTxN67FDixZYrBA6QwDuGRgHAeiHtAO5yGgAAelkgMELJUSkQiiDARD4L4rAeucSEgChqEshgMoamIsAEqMwWhS42AGUZVlcHugmwEponiVw5Ecuc4UgBscQIG6gbcNSNmFQ2OnPkw+mQAlJloGZFnGUldkOUwzmlHIbnhZ53m+TO5UBUR8FcCFDwuDokUiiAY1hXFtV6M1u4CfIQkiSpEnstJuX5VpF4aWV2ksRwIHVVw8WLYlICmeZlnWa1OjsLhnXdR5Xk+dwfmDYFy6jTFO2EtF41oPNhmXdZK0OWlG2ZZJ2UyRFMQFUVoAHVpFXHVuZ1NgtS03U1V02fZOjtc9rkiD1739f5P1oX9wOTYD9NzRdS3JatqXrRlrJw9tk1I3txVo+VXbHUwennbjV343dLXE7ARAdeT7nQL1H2Id9w1A2FjNRczsWs4TkNrcp3NZXziObIV+2lejotMBwAHY4b9WNbLu4PbATlk11FNvX1n0DYRRHaxNEVMzN%2F2g3VSXG5zps7JtUk5fzVsoyVmki6EDtYzVYN4w1t1s57ID0Ervsq2r1OayH+sA3rkfA9H4Ox%2FuHMgNDZu8ynlvIzbmfetnHDi87Uuu0XhMl09IAuRXlMBxrwdBXXuvTbNBtj63KUd1ziew1tPd5QL1tC7bWfHU7ecx9dhcE%2Fd8sgIrPuvarVOBzTWsr+HDfryDLtb+3Tue8eYHwRkfNO%2FdDoNiqrpUe+dpa33dkTNq5cX5V3fjXZejcdbfzXlHf+y025Q13kneGO1j7p2Ft6GBVUr4txvm7YuD8ACcqC%2FavwXl9Jev1sFhzyhHX+zc2Zxx3gnUhFtwF91PgPaBmMJY43gePO+csHKsOfuw9Bi9kKf14fXPBTcCHs2IWI%2FeycwG7RPqjM+1CxbyIITLJhDky7qMrm%2FLRQ1a66NXqHP+m9CHbyAeIw+FjKHWNkQ7S+ktFFcAcZPB+pMZ4vQ0W4rh2jPG%2F28XXIRRsiEm3SsA82wSKGQLtqdYedi%2FGxPvg5fAbDXGcKDmkrBGTcE+OyRDXJ8d8lBPMcU6RUCvRYw4NnOhBdGFxJQS4+e6tUkeOaf9TJuj2kAOMd00xZDU5SKsTIr0I8ToVOiQwie1SdBqMScraZ1duF0y8a0rJhiRGBPWRIkJJSRZ7JHqMhB4yTkKzqZcjB1yRq3P4T%2FfBfijF5JhiAsx5CIH9Ltk7WBXylFIJLsC2eaCUmNLmTwlpoL9EswhY8khzyikQNDK6IAA
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VRNb6MwEL3zKyxLuVkV3yS5VbvNHveQvaFo5cBArBo7tWHTqEp/+44NaRFSb3tZGaPxY+a9mWHAvgzcAFuzgiVrFrIIV5LGLAlTluaR3+G0folewpawx6E/aYMG2594DcTqDkgFUlrSa9LxZyCcnEXVDwYeVvH36IE8EjV0RzCk0oPq0e+EYS64ngJ5p1VLBD7SF+UxwlWNftoC3nmP1EN1Qo9V/A1ZjAJjiVCVHJDECfiYi+hPKD6JdfxKjnchl8ley6EXGgV0jZUYfSGY3A/xB3xGElSL8bohwFHLDMrZ8zyduEDU1GCcrQ0JiWhctAEiLFFa+Zrxao2ozwas3ZIWlIFVvOu05aJiP3c71nBpIShD3/PwEJQ0oozGuCN6eKd2MA2vgL6XlLL1IXj7QLZvN0bHAtGmcUG3PjbykUixcUD2CSShA/IZEC09YgckMyBZkKYeWM+AdEGaZguObKmSeY7NDMiWQL5QyYoFR752QPEJFPnCYxMuSDfL4ja+QeEd+OjmfmytvXZHLX1rHXfGKDc4KL/3lMXOWQo1vQRnPY3mhUs5WhVvp8c1SOhh5vQspATjHCwSYybWf3yN4R2MgBujTo+20sdBHueIz2MKrYWByo3yeDxreW3Hwy0IyrjwH/J95f/+hAOLQ3kL6Cv1u0wY/jQOgT+EX47rl83+Lxr76ioukaDSqpH4g6OH4C8=
    tatham: https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/mosaic.html#7x7:1a56531d8635a9a985e7b5h9a3a0f
    text: |-
      # genre: mosaic
      # solution-code: row 1
      7x7
      1 . 5 6 5 3 1
      . . . . 8 6 3
      5 . 9 . 9 8 5
      . . . . . 7 .
      . 5 . . . . .
      . . . 9 . 3 .
      0 . . . . . .
nonogram:
  answer: '[".##....","###....",".##...#",".######",".##..##","..####."]'
  files:
    pzprv3: "pzprv3\nnonogram\n6\n7\n. . . . . . . . . . . \n. . . . . . . 1 1 . . \n. . . . 1 5 6 1 1\
      \ 3 3 \n. . . 2 . . . . . . . \n. . . 3 . . . . . . . \n. . 2 1 . . . . . . . \n. . . 6 . . . .\
      \ . . . \n. . 2 2 . . . . . . . \n. . . 4 . . . . . . . \n"
    yaml: |
      genre: nonogram
      size: 6x7
      rows: |
        2
        3
        2 1
        6
        2 2
        4
      columns: |
        1
        5
        6
        1 1
        1 1
        3
        3
      solution-code: row 3
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0A2AZgMYCsADAIwAc+ALMZQEYP7mEgA0IhaANjwMpgAXmhi4anALZoALgEMIc+TFAIArj0wwQ%2FABYK0AAgwB7aYe58MhmScOS5AayNzDyMIRlr0AOgA6AHbkPoYAKrpGAWqSDGgI1rEYkC6GCCYA7oYmCBYmPNEBhnBgAG5GMhGGmgFwFVn4hmhyhLqpaoUmDRj6EGgQFrw81mCFYDLshiNZCL0IIQCCMlVNGEsmAUbt3Qb9ljxVYJiGsTLpaGiFp3bqARj+Afx5ajJg67m90KkZhgDMIQDipXKlWqtVanUazVaN3qhi2PT6AysEym2VmE2yhlIkwaFTiRjA1gC6zQ90CiBQ6CwnzgF3QAF5icTEHJJBwQIp5Nh1DwRnBtKZef18AhWaJOMS0ulCHkYDJ1GgpBg4CU5ELtPw1BATI41AAFBQWOQBYlLFpoQiOGyVY0YM45WzWwluNRCISaHwgAC+nD2GBgAG0A8AfSH2GGI6GowBddjBqPhhORxOx+OJ9PJyOpzNJ3PZ3MZvNxnOFwvR2NcOS0%2F3QAMV3kbGvBkDpOQATz1JhGMibAdI7AA7KncIPh+xSKn+xO4%2F2hxWZTxstoAMSkNfr9kVDyORs1mg+fsgeQIWkybR7bAUiD+0Mt9ud7u97AAJnHk7f87yS9gq%2FXa83ujbruMDPgenDHqe2gmGUCA8O27KcnI3J5KIsCtnw3rhneHZdgEPaBgGL7sOQ74kZ+i4ICulCkNR1EAUBmA1sEh4QbIUEwXBbYIUoSFpJo2joTwmGgK2OGPgRRHPu+Unkd+IDLrRNGkPRlrAdAzHgXIJ5sbA0FxJx3FcnxqF3hht6iQ+eFPq+PzvrZsmUT+il0eBgGqYxMAaUeWmQbpHHwZwiHIfxaFqkJ5n3rh+G1oRr40O+8UOVRSkuUebk7h56lgd52lnn5+kBRyPHBSZgnCdhlnRUGRHEGOtVJT+f7%2Fq5DFYCB2WsXlIB6bBhVBcZAlheVFlRdZ7C4O+E0NfJznKS17ltVlLE+Tp3X+VxgXFQNoVmVhI3iTFRFDjOo7Tb+f4qRli2gctuXsQVG1FUZKGDbtImRQdQb9i+74TmdTVzWlrU1jdml3flvWPf1L07eFe0fVZBHkOwP1xsjf2+l+jkzSlgNbgtTEdStXU9QZm3PSFplw+9YmIzFr6owGr4Y1wWPJYpl1qV5nX3ZDhm8TDVPDQjVUBj8KNSXG4sswuckKbjnOZdzxO82TT0C5TZURbTosSIzEgy2zTkK%2FNV2E7dvlrQ9%2FMla91MVaNBHEBLqbO3OmMUSuAOK9dRPg1bfPkxrpVDdrlW9iOjMjobnuNU1Psg37luk31W2C1rWFQLAACy2DkAOACcPjPoY5C4KQB4ADJ5zQFeUKX5cHrn5DEPuJct8x1fkLXPj12XFekF3rfFw3ReA7L2PnRuptc9l+BgBhcd%2Fvg+A2%2Fg2RsrAWlSoYL4+MQhigQfFe4FiPg0Fim4qxDavQ5TMq9N6FYp22TagNweFxIGFfO9gP8VukSAFQYCHgiGAOAug8osTQAADy6s+dk688KCBEDAH4A4fAjlZrHeS3tOCrDSM4bQTJxQgAITqNA2BAEQGAdAC2q0X4222iAKIMQv63g%2FjIL+tZgi%2F3%2FpwahtDQFoHAZAkB4FYFdR+Ig9YMgUGoXQZgj2cs8FkPlBQ4hJJ2TkOcFQoBuhxE5WTutJhgtWGxEohwi4XDHJM33ijfhLZ9GGLARAqBEi4HaHIDI5BwgFEYKwRPL28d8HqKIbAEh2iwmUMEQYuhYNjHWyDrbCJ0QLHlU4dwuxv9eEAOcfEkArixEFK4Z42ACDOBILkX4tBATlGT1UTokykTQmEJifk+hJMTHJOYeY9hWFMm2L+Hw%2FeeSaFxOEaI9xR5JHaFwD46pqDoCKMCUbXBIS1FtM0RsKJbS9HjMMTzG+qcKbNLSf09+1isn7hGbVARHTOBFOmaU+BCz5G1KUdglRGymnbNIU0%2FZQiEkMO6erFJLDzmWIGVc2xNyUa5PuQcgpTzDmzPKW8mpyy6lfIaT86JfzdkUMBRM4FXSklgt6ZCjJMLAzEHsX%2FUZiKgWFJEW41FZSQA0AxUslZ9TgkXVaRoiJWjBW6NiYc6+Adb5p0pn0qFlzP62IZc7Rx4rkWsuKdAjl3jKmyPeViz5QSl7T02UKlhIrTVioeUYkF5K75nLYfKrgNLazKuIoypxSLJlspKWikAxBuX+MNWsqezVLXNItQCtVnTVYnODsQqlVjFWBjdUfMZzKUW+o5fM3VvieXYqNesgV4aCWivaV60lsaoYyodekpNNiU0%2F3YMM9NJKWVTPZV1HVIAqn6t5Ti%2FlJrfnCp2WW4lEr%2FaMJ6WYxN0Lk2ut4c2j10bHkaueX67tvbMX9sLaGwGw7zWjvDeOkpkqp0UpnY66l87CJNpua2lxa7O1eMDR81ZOC92EvCYe%2F50ST0xuOdW05Car31qyXnex96mVtszVqrtr6DXvu+cWg9LTj0rptWSwOF7ZWzoVQ211Ta6V3M9Rmp9WapEIZ3SGxp+KR2%2Fr2Rho5Uq43grldegjt77G4GXda2DHjKO5sWUGpDuKUN0Z%2FV+8tzLmPnvtSBut0YvRAA=
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=zVXBbpwwEL3zFZal3KyVbQyYvUVt02MPm9tqVbHg3UUxOLWhmyhKvr0z4CYb1PTUQ0VQnl9m5r0ZbCf8GCtvmOBMs1QzzgQ8SsBCSSaVml4en9t2sGZN2PU4nJwHwDanqjEkuM6Q2lgbyOBIV90ZUpH7th5Gb1ZX8rNYkduTIf3Y7Y0PZG9C22CId2fiPKmdHbueHNufhgwQZ01/HE7EHYip6hPxY484oFQTZdqetMOV/ITA+cb4FbkeILEKA3G9IWN/EU5sa1B1OBvTk+HssGRAYxtQHlrXg4UGGkM/6Yp8/buRd7XDpQnE0A8n7QHzvSFtID34QS34Ofq2ufcmhDU5mt6bK3kDf3VHX3Xs280NO1Q2mGQrYdQp47tkSwVlVMIr6O6FhtEfqtrQly2lTO+Sp1dm/fTM6DxewDTndL3FPDFlMlooJNI3QmskxAVRLFIEl8jkF4zIlzEiWzLpJK3eGFUslNQknV0Q5UIo44uUNF8QmVhGLFUyueg4S98Rr/PazMMLj93eWRyeRrGM0crDdvi+oUxisG37OGZEXzBQ6JxJDl4VfCPOmRRqwkIXwIPDAnkBfDZhoTXwMvJwunCeE18Cn0Y+Bb6Y+RJqchV5OIlCRx5q8izqZsCXMxZQJ01nnEIdHD1iBX5yMeMccouYW0CujrngIeVzrijBG8+jLvQoedSFmjzW5FBTxpoCe4m6In2dg5SYO/cCvwHP/qWCvlScjwI/Ks4kgx6zLGLwlkUPOcwtLyOGHovZj9Sgq6OuBl0ddTXU0bFHjT3mEYMfHf3jN8JDMGH9bg6yjN8U51/GHkvILWNuCbkl5sJuOFfWzvuiro5xhzTGmsH83idA3LXWGo8BAfYWbMYw3boHOPdmJvC26NyMe7cf7f6SmbZiTG1ab2q8s+blvbOPx3nxnCTbXLDLR/+LFdxDcNc8J/SBTu8WRs3SXTIt+Ie30Icn7I+n6X8b5QN2vIUCtesPFv6V0V3yCw==
    puzzlink: https://puzz.link/p?nonogram/7/6/1h5h6h11g11g3h3h2i3i12h6i22h4i
    tatham: https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/pattern.html#7x6:1/5/6/1.1/1.1/3/3/2/3/2.1/6/2.2/4
    text: |-
      # genre: nonogram
      # solution-code: row 3
      # rows:
      2
      3
      2 1
      6
      2 2
      4
      # columns:
      1
      5
      6
      1 1
      1 1
      3
      3
norinori:
  answer: '["#.##..","#...##",".##...","#...##","#.....",".##.##"]'
  files:
    pzprv3: "pzprv3.1\nnorinori\n6\n6\n0 0 1 1 0 \n0 1 1 0 1 \n1 0 1 1 0 \n0 1 0 0 1 \n0 1 0 0 0 \n0 1\
      \ 0 1 0 \n1 1 0 0 1 0 \n0 1 1 0 1 0 \n0 1 1 1 1 0 \n1 1 0 0 0 1 \n0 0 0 0 1 1 \n. . . . . . \n.\
      \ . . . . . \n. . . . . . \n. . . . . . \n. . . . . . \n. . . . . . \n"
    yaml: |
      genre: norinori
      size: 6
      regions: |
        A A A B C C
        D D A B B C
        D E E B C C
        D D F F F C
        G G F F F F
        G G F F H H
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0BWALAGZEAMAzAByECcZhAxvQEYCGIANCPWgDY8DKYAF5oYANnycAtmgAuLCC3kxQCAK49MMEPwAWCtAAIMAexmGThQ7N1HufDADoAOgDsAjI8MBRFvV0WarI8YK5oEIYIJmaGuiY8EBiGaAAefsEAntYA7ibG+hDhhvY8Tm4ATF56BhElSYQmCFKGEGahJpjQyX4BGProSSzGkEbZYDbJafSZFmEWNmgIXgCCLW2ueVIsWfRRWIZDTPERIWHsB64RrVLtmIZbWbImav4HsgfFjWFLbvzxQWATK5PoUulFsoZKoYAOJgABuRgWhk0rjgE0s3Ve6mBGL6NWKvFK51CFgQhQQ50ahhIhjAVgW6FpSQ2YRcrjciBQAwwXTgaFc6AAvBskCKwBwQIp5Nh1Kc4NpTCEIoQECwZBKRSZsvR4jBZOo0NIMHA4Swldp+GpWgBrNQABQUxRYrg2738aHo1ustguGGyi2seRsYCSyDUQiEmkcIAAvpw6jAANqJ4Bx1PsdOZtMxgC67BT2YzhazeYLRfLWaLpcrNez1eLDar+drFbrea4LD5GCT7dOWmgKZA2W2dpMoVk3YHiZI7DEpbEs%2Fn7BIpZnK%2FzM7n7Z1PEa2gAxCQj8eJcHPWEsDB8I4ZyB5Ag+bJtCVsJzErGM0OR2PXBOk9P2DIUt3EAnNt3iPdYEPY8j1PXQwHPTBJ2vW970fbQTARBAeG2CUpRYGV4lEWBhz4D9QGHDJR3HSdkxnfBgPYBjwN3BADxg2DODPa0L2Qm8uJYB85AwrCcIyPClAIqJNG0UieHIr8qJ%2FP8pxA8pS3Kdh1JYyCQGgmC4IQnikKvfi70E9DYEwxYxIk6VpOIr8yLTRTqN%2FWjExAoD800oCdLYqCOJIQzEMvaAUIEoSnys0TcM4fDCJkkizXklzKLclTkxA3ANPYHL%2FPYjiQuMsKIvMqKRJsuLJUkxLHLkhT0uUjzNPcUsyHYNqCsCoquPg0K+NQizhJiqrxPi2qHNklLGu%2FGj%2F189rQO6vSguK3jTKGirRuw6qEqm5LnM%2FJr5qnTSGPzDrmPjCCAtW3q736krBsiyyQGs3bxpq+yiOmo6KLm9z%2Fw69T80kbSbtYwqDL6oyNvCsy0JG97Yq+%2FbfsO1LjsBzLEw6nKwbysDId0%2FST1hgbNte5GPtsiafqSpysYBpTTuTcHS1wLTia4W7ofJx64ZMhGtre2m9smjGmdm1mganLnQcTBcId5qGephwXKZF6nopRsa7KkqWGrSnGPK5i6laYnmd1JtaKeeqnyrF1GDbqv7mdc5r%2FxA9dPM662+fVgXuPhsqkd18W0clxnjex2XcZAtr8zUgO1fujWQ+FsPhojl36cNmOZpN+OPJAi3stT22Hsz0rEZzyrPtdg7peLjKWv9nzuZWsnOM1h3tadmm8++gv6qLuO24W7nO78km7p74L7dDuvtr1xv87dzGZcns6rc7%2FK5%2F53ua5ewfc%2F1jfm9jlmd+TDqk7xrvD6D4+nuX0Wh4vkfN5bievanEGS1Z6qyrhnN+WcV7Oy%2FujQu%2F1PZs0ft5R+10QHzztn3d+OsG502%2FlfceN9%2F53z3o%2FA+qCj6LwwRAj+59164KNvg+Bct2bLlLJILqz907B3AbXah2CJYMzHnAk6TDExsNYU%2FMhL8KEn0duHPhUcBHu23oQ0RRNCZbg4QvdaVCsE7RwTAwRHthG43NpzIm3d0EyIHnIvR%2FDR5KNbiormBNExcw0ZIzhr8hY8N0WvfR0dDEKSgLAAAsngTw5RDDUDEDeAAMtgdwlQKBRJiSQMJ5QYmRIoAAdjiQkpJKS8kZMcJE9wJBcA3glDbNB1duGTk8LeQgYAyJSMIIQV2DQmjaEEuCQw2ASCOFwIYTwQyBliGpI4fA1JTz11sQo+xsAdSFFjDmGMQA===
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=zVQ9b9swFNz1KwgC2QhD35a9BW3SsYO7CUJBS7RNlCJTUqpjBMlv71GibQ1d2qmgCRzP9x7vPT7b/Ry5FWzNSpZVLGYJVhbnLC1L7M2047C+yUGJLWGP43AyFoDtTrwTxJleEHMgw0mQVijlVg/p52RFnnh7ImYclNSiI9aYnpyM6hwRr7wd1IUMZ0OcT9Hd49IV2S0ocjC2J53ppTbCbYnwORFjhSOcOInrz3I43VIaDSswYlfkMYSRnl9Ia43zEXsYIN7QQ/qJcN3dUk+qwYxIzwcIW2M1ssDRzqhxkEaD6lC+NWcCk1/kLzFVrIQ+wgDqn7zZUXu8LMtfJcHaTliPjSUxkVO/rCDSEQ3X/iZ8jlZ2LygOpR6FtrD5rI2VfrOvz8/swJUTUR1PTxU3UU0TymiKndDmg7rRHngr6EdNKaua6O3GbN/eGdVjvxd2iXfzwV16dAaYZgXd1gWj3KLQ7zvK0gbf+47NSo+evDBJS5Zka7pNcXe6Bq5mnIHPA5+Bz6/8hiVFPOMcmiJo8gp4EzA0ZdAU4MvAl5jLdRowNFXQVGjDJgk4Bc7CXTn8FAEXwGXAyJlt7h6uPvOFz3zhswBfVHc/V5/FwmcJD2XwUEJfBn258L+Gt3V291ldcQacA6OzZ67U3OOWH0O3O6HEIK49B/FDKiWsFzi8U4OXm37AB8t7MRN+qnozY232o9ovmelZQ2gnrWj9ZM/HF6Mux/nwHkV1Wkx/BvMq/x1jRjGH7xF9pdOuM5ayrImmQ/z3E/rHafzf2vfqK66RoDX6oGQ70Cb6DQ==
    puzzlink: https://puzz.link/p?norinori/6/6/6dm98ap6jr23
    text: |-
      # genre: norinori
      # solution-code: row 2
      6x6
      A A A B C C
      D D A B B C
      D E E B C C
      D D F F F C
      G G F F F F
      G G F F H H
numberlink:
  answer: '{"h":["0101","1010","0110","0110","1111"],"v":["10101","01001","10001","10001"]}'
  files:
    pzprv3: "pzprv3\nnumlin\n5\n5\n1 2 . 3 . \n. . . 2 . \n3 . . 1 . \n. 4 . 4 . \n. . . . . \n0 0 0 0\
      \ \n0 0 0 0 \n0 0 0 0 \n0 0 0 0 \n0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n"
    yaml: |
      genre: numberlink
      grid: |
        1 2 . 3 .
        . . . 2 .
        3 . . 1 .
        . 4 . 4 .
        . . . . .
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0AmALAIYAcEAbGbmrrgGaEDsAzLiADQgDGaANjwMpgAXmhhl8HALZoALoQiE5MUAgCuPTDBAApAPZgAdgAI0hTgAsjyQmARHdtEwEdVhHkYOrJAIzQIMRt4AnkaEVoqWtAi6kkbcfEYyunG8PGxGcPoGcKGc0Vj2dhC6AO4GAHQAOgYAjOVGAAoRAQZoAG5+gQiEBhbpeboFunYY5oTooSl86T0QHu2d1gUy5tGqcJZhnj5+VQa49QCiHQgh1itGagYBUTGT2752SUZgMgEyJYb1AMKpAZKEEK+IwaWgyEySZAyIJ7fi6HiqGRgXTGTi6CBoaCXUpGA5GABiwxMZks8XchkKGIQ6TgYA6iXMaA8Xke9kcrwC53M6SJAAYXuzwWMWii0HtqogUOgsFi4GgDOgALwPPw8QwAa3YIAUcmwajV2S0GHhkCMUUI0i1BmGpTRPBgMjUaCkGDgbTckC0%2FFUxXVqiac04PWt4IsaE46oZTJ6GBKnWeKzAnNUQiEGnKIAAvhwyRgYABtfPAbPFtil8uZgC6bCLJbrZbr1drDZbFabFdbjZrHZ7VerXEIcrz0Hz%2FYNmhHoBKgIaWTeBfzvLYAFYm8uV2u2Lym0vtzWl6v+3bhloAMS8i+XrWJiOtLAwfDlJcgOQIOUyLRk7CSiB5kvarQAFlsGXOpcCMABOMgnwAGWwGoDmISDoN5YDcGg8DiAYWD4MQ5CcPQ8pwJqXllyfLVjwQM9LyvDgb3VO9hzqZ9aDAPhqJo3laFoLUdUIbBaGGSQtHGaISiMbBeXKZcjDqGSpLIIwpPwJTr3Gd8tF0E4eEBXjFH46INE%2FdFRCrDgtNVQFhyLLh5RkPwCyk9cnP7T4IBWGBn0ZMANg%2FaBn3sgAPPyQBqLVBIMGRBBEGAmDqYgJC4eET1gc9OK1DBHV0dVRFS7j8p4jhMuiHLsDcjzoES18NNgCyEB0oI9N1QzcpAFUqP%2FbhIockcnLYOTXMgCqvLQHzzD8gK0GCrRWA4CKouEXK4vKBKc2SqjUs43kMqynKzwK7idpKtAyqG8wHzo9TZE07TdI4Pi9XhVr2qzMtbO6jbF2ktgmGkwb3PO%2FyOG83zPLoqaQqYcKUQWmLoGW1akp4FKQDSmijuy1rTwOwqQGKzHToBi6XyukK6oapqDKerQXs6uyevzOSfr+jhysBkaxom8HptgWaQHm6KlvixLKI49Git2rGcYx0q2eJ6rrtq27Gvu%2FTHqM2Baberr7M+g5nJZkA5aBkAQfGsGXwhrQobmmHBdi4W1uRjbUa2mWpYO93CYqqrSZuyyVe1NWWpplkHLpj6C315nV1Zs6LbNrnLZ50Loci+34cdpGUbR2i8cl%2FbPYl47vcB3230VkBybuoPmupzWw467X6c+371wGuOiZNxOLaCkL8DT2GhZWkX1rFvP8b2vKi%2FzkvjfLmqq+Vyn1eexvXtAHWGbbmP%2FuG4HRtBk2+60AfbfTxaHZHp2c7d4vMcLgqvfny6K7J5fVbrjW2vXqtMyAA=?setting-toolpen=1
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VPBitswEL37KwZBbiI4cmKW3Mp2c+ilhfQWQpHtsS1WllLJ3iQs2W/vSMouaWCh1yILj57ePD3N2P73JB3ykq948cBzvqAhypIL8cCLxTLO/Dp+qlHjGviXaeyto4B/s8oAyrqHg1QObAtIehrMNFToPFRnkLQ19tA6O0CNWsNo43smHqGj9A5k7az3YB009mjmM/F1MYcflOTB4As6qJw0dR8SPpi+J9ek/a4kTXMlHyQxxt7ZqeuJkJwEUTGHJyKckx83GZ9MvXOCMTVS7lGZOTySsIdBnqFC0NiOgMNhPAehrdXTqKyB2jZUDmePQNobchUrES9JZbGuQRdvqV6QHOH7OVSlcE6wEbYpLwcVMOglXdkaDKfQ0znVHBx6v4YOjcOZ2CQJrcwz/77Z8FZqj9kuj43L99mOLRhnguaC7d9YbYdKsbcdowQ8MV7ss1fmJ9fKGtn69cJZ0qOYiYKtY/qCknO2J5llQMQtUgakuEGK8p6zLO45y/JeeRWVl7dI+TfyYW2bfPrzUFkdfBaCmCvOpKPC/9oyLgI5XDAxQ/SUwqPUOkW17K7bDWoc8Yb0rLRGFwiehMmKj39E6+SACaDWucGm2Nhq0tUtEn1cUxvlsA6fRloerD53aXHJsp0o4t8VRvlvETWUOnbJ2InFuSu4CE2Mi/zTXn5avP+iUKdw4x0J1Na0WtUj22d/AA==
    puzzlink: https://puzz.link/p?numlin/5/5/12g3j2g3h1h4g4l
    text: |-
      # genre: numberlink
      # solution-code: row 2
      5x5
      1 2 . 3 .
      . . . 2 .
      3 . . 1 .
      . 4 . 4 .
      . . . . .
nurikabe:
  answer: '["##...##",".#.##.#",".###..#","#..#.##","####.#.","#..###.","####.#."]'
  files:
    pzprv3: "pzprv3\nnurikabe\n7\n7\n. . . . 4 . . \n. . . . . . . \n2 . . . . 5 . \n. 2 . . . . . \n\
      . . . . . . . \n. 2 . . . . . \n. . . . 1 . 3 \n"
    pzl: |
      type: nurikabe
      puzzle: |
        ....4..
        .......
        2....5.
        .2.....
        .......
        .2.....
        ....1.3
      code:
        cell_rows_bottom: [5]
    yaml: |
      genre: nurikabe
      grid: |
        . . . . 4 . .
        . . . . . . .
        2 . . . . 5 .
        . 2 . . . . .
        . . . . . . .
        . 2 . . . . .
        . . . . 1 . 3
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0BGA7GgCz4Bm+EpAbPgEy0DGARgBwgA0IDaANjwMpgAXmhhUinALZoALgEMIc+TFAIArj0wwQ%2FABYK0AAgwB7aYZOlDM3Ue58M1k4clyA1kbnG0cgHQAdADtcX0MAQUN7HkMAdzAbQy9AtUkmNARDMEdAtAA3dON9CDQIAMDaUIAVW0M1QIwiksjeHkdSEwRJTIweOUCIDHZDACsTMByIY0gjGWcMadCAUTkGXW7e%2FsNdEx4BwzQADxWZHgBPCxzDZNT0oZjdMFXIkzqZR3jHKIwygGYqmoaBkmX0M7U6FyMGB8Q1G4ya82KTimxTKRFCADlnEweCYGG4LFYZDEsecic4QVlEnxCkCyvwdmoZGATIFnsVoIYECYYoYKoYAOJgfLWGqaQJwBKWfYrNbqVlSwHFYEtQaZeUIYoIIYdQwABkyhNs6G6VxZaDKQUQKHQWA5cDQgXQAF5kkg3HI0hwQIp5Nh1DxxnBtKYA5NSAg5NIvYEOtyGDsYDJ1GgpBg4Lk5KHtPw1BATG41AAFBSRPoxmSRWx4kWeeoxAqzEWU5BqIRCTS+EAAX04XxgAG1+8Ae8P2KPxyPJwBddhDydj+cThczucLtdLicrjeLndbnfr3ez7cHg97k%2FH4dTmdcOT2jAD68BnL36BDkAxOSnQtjQJvAf93V2HwFd8CAkD2F1FdAMg2dAOA694xxBBtAAYl1dCMK9GxHjcZ8XzRQCQHkBB7RkbQomwK0Bm7MdvW0ABZbAAFYQloQwAE4qF8XUABk8AqFgOK43VGNoLi2JYfBuL43ABKE6TsDE3w2NwXUmO4r1EI6VCMMwzhsLxPCYBCQjSDAPgdN03VSFIL0fTkbAwUkbQ5AQLkeWwXVfCYwwQh8ryqD1XwiD1LDXNI7QTHyBBelOOylAcrlNHIkxim7a8ovSWKXzfbhf3SAcvKY9g0SY684ggGwYEI2wwDgXQyOgQiZEORqQCIL12l%2FQQRBgH4pKoXsdm02A0Ksr0MCTfNRFgGMcgmqaPGwCqqqa%2FTwtkSLoti+LfSSmaQGuNJkJHLgHRa5DXwqYqivKyBVpqtA6oa6r9Na7RaE6lkZB6mb+t8QauGGy6QDG3SFq5DxtDm0ROEmyG0GW+7dFeoiNrazKYs%2FXbEp2A6joK068ougdrvYdSys4FaUbWkBavqxrmve2AmK+7rhD+gahqQyzwbhxb8bNCHpqRyqaea9Gtqy7HOHsv08ehlJjpo0BiYK18%2FmKvy7rF1H6Ze2mWoONrPs4Lqfo5vquaBnnRqs3Vhah2ahf5hHRYe9aSM22BMZ22WEvl5LZqVwnaLVy7+wp9htap5G9aehnUaNk22Yt3roH+wGtJBsG9JAeHpuhl384F93xc9iKfe2mXvQD%2FbFZuE6w%2FO9X+y44rSp1j26YTg2meN7RcFT36rYB7mRtB+3HcF+bXZF6mk8lqvpbi%2F29oV4PG5Vs78oj9v2Hbrvy5757GbegfYB+YfLYz63s95vOC6dw7i6fxGF8NpeQF9mu5frzflZdinF2IAA
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VNNb9swDL37VxACchMCfyRpkFuxNbtth/RmBINi07EWWeoku0lQpL99lOS2QYfcdhlkwdQT9Ug+Su73ICzyJb/jxZKnPKNRzHJepDM+W2RhpuN4lL3CFfD7oW+NJYNvWlEjONMhmAb6FqFCpRz0BjpxQBDgUEwn+ddsCvdhD46ybwnXQ7dDC9KBxmcynGeqvWs+hUciGnSERsbG2I68ldC1m+Rf4JeRmjadpPgUzf+n8CCqdnSC1qjaAZ5E1aszGI1jSH/42EpyrMygeweSZojhgxcx+N+hPQHVcis0HZ1N4buBnTLVIYhxpMU5/CINlSqo/o9CN0YNvTSaEqlJVmuOQLV/k88YlFSo9yQVUaEvyw7a29eZ+WQkobaOZRkLKcjQB4tBWsraR6Jvb2X9ZNG5FexRW5zkaz1YeRA75D/Wa94I5TAp03AF0m1SsoxxltPM2PaVucE2okL2WjLGl9vk5R1ZvVw4i9KSzYqMrUo2Y8TiT3I2D0B+BSw8MP8AFrNPHsvlJyBLC49k18jcI8Ub8p7DJibkzt3OqJCQJ5tzJiwJ/HPDeO6dFbUwenrrIZpH6k+0KrEft2tU2OOV00EqhdY7OCKmVFx4QY0VHUbAy9+ZaGuzG9TuGgl5jEdrabHyVyAun4w67+PikiRlfhde49tY/PsVtZlaeUnYiYVZFpxe/jYJi/Rmk2+K/V8Ie/IVl0RQGd0oWfVsm/wB
    puzzlink: https://puzz.link/p?nurikabe/7/7/j4o2j5h2s2o1g3
    text: |-
      # genre: nurikabe
      # solution-code: row 2
      7x7
      . . . . 4 . .
      . . . . . . .
      2 . . . . 5 .
      . 2 . . . . .
      . . . . . . .
      . 2 . . . . .
      . . . . 1 . 3
nurimisaki:
  answer: '["#.####","#....#","#.#.#.","##....","#..##.","##..##"]'
  files:
    pzprv3: "pzprv3\nnurimisaki\n6\n6\n. - . . . . \n. . . . 4 . \n. 3 . . . 3 \n. . . . . . \n. 2 . .\
      \ . 3 \n. . . 2 . . \n. . . . . . \n. . . . . . \n. . . . . . \n. . . . . . \n. . . . . . \n. .\
      \ . . . . \n"
    yaml: |
      genre: nurimisaki
      grid: |
        . ? . . . .
        . . . . 4 .
        . 3 . . . 3
        . . . . . .
        . 2 . . . 3
        . . . 2 . .
      solution-code: row 3
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0AWNuArAMyG4AMxATIQIZUDsAZmiADQgDGaANjwMpgAXq2gA2XBwC2aAC60IteTFAIArj0wwQ%2FABYK0AAgwB7GYZNNDs3Ue58MAOgA6AOwCMjwwEFD9noYA7mA2hrR+YAicmoZgGIauaABuaAjG+hBoEC6uVF6+nJHRRlK0CADW8eGctMho0GF+vAHBoWgAHrScsjwAnhaJhmquGBlZTXyGAEaYkEYhXgCSsvGualIzCGyxViGG+vEmiducJsMr1rZDI2MQEzzxYK6NGLIItGBwurKGPE9GTAQZlism2IUOgWeT2iaky2TcxC8ADkTNdRgY7v4giFdGcftUijE4o0anUcrhkaipjwTJxyhYrLJAlT+kzUf5HlVJui4RY0rRJsMeVkcoQvAAVK5C273eJMEwIKQDIxlNC0bYAKxM%2FzuGDm1lResyOX4Jh4alkYCOfhMmQaQMChkRhgA4mAUpcjJpXHBQpZDGrOLpDOpnv7hZjmhgwWGEJktnzDOQdp70LFVkc0Dk3IgUOgsA04GhXOgALxrJBSOK0cpgdggRTybDqP4+7SmP53QG0GT11wKkyBU48GBvNRoaQYOBJAWQbT8WEmcpqAAKCj8tFc%2FZ+QbQdM9YRGgVSBsuxOQaiEQk0jhAAF8OByYABtZ%2FAB%2Fvtif78fu8AXTYN9fy%2FYCfwAoCQMgn8QPA6C4N%2FWDQKQmDAPgqCEIArhaCLDAX0w1stGgN8QECWhehXbVXBWF9n3INgxHAsR6MYthyHAui2MAuiGMw4cFW0ABichhJE+sbDAOlEiwGAKTokB5AQItZG0fxsFzCBcI%2FBttAAWWwQhPCoQx3DEchHHIAAZbB3DyAAOYzTPMvSqDERwjPcAzzKsmzHHskyzMs7AXLchyAE5zPrPiEEEkTRI4cTJMwXDoE8OSmDAPgYti8gmCYetG1obB5UVbQygdQxsDMwhDDyaqzLEJNHFwJMxLKJTtBMFIEB4Mj8qUQqgU0FTbVYf8OE61Iet6ZLiO4KjUhfKq2E8QhMOCCAbBgMzbKoDhbE+b4tt83aQCBYY4VHdQJxAKYunKRAzlcCAAGEzX42ABNyr6vvrKYFXjV6aWij7svIMTdAk8opOS1L4rauQOq6qa+qbQbRBADBeg2M17y%2FLhi1kBaiJWtgKVWjh1s26BtpO%2FavmU6njo4M6nqyS7xw4W66Qe87AfekBPu+n7Of+1I+eBgXQfByHoZgWH5PhhmQAm7reo4ArmzNdHMexkctLmwngefEmybWyAqbkunDup+KOiV3B63lKjBBEGBiE8WzJC4N6JaE7L61eIFynR%2FtEgDt4lzQbBKd0La4cUhHYBV5H1f6zWhtgNYNgW%2FWCaJ59auWxxyZI83Y8Zna9rQA6GZp5nHou6Ax2urn7pZl6fcEoXhZu0WEHFrLYulxLpJS8z4%2FapOkbVhs07R9ssb+vW8YN%2FPC5Ws2NvLy3q%2FpuP5Lt7RiEdo5ZBd0R3d8r2osHuKMYj4PtFD1gOEDyPo7L%2FeFMn5Xp96FGBpayfusTYuNQCryNoXMUJcY5HUriAK2tcmanQbmzJuV1OZ3R5k9AeH1u65V+n3XBkt%2FbxQhiPGG48FYJyVsnGeGt56wB1kvMB+N5qQOLmwaBm8LZVxrl%2FQ+sBj4cCdmfYQF8PbX07iDUh98g4h0zOHeRH8t5f0VojSa9C55AMziAnOK885GzJkXGBn8K6013tbOuKDzpoObpg7m7diGC27oQuMYtpEkKHmQmWSU5ZUO%2FonX+mj%2F6p1RjojGi8ca53YS+YxG8KZmJ3vwm2B92hKyoCfZ24i3aSMfJ4v23i5GRyfoo1+D8o6wNSYE2hf8AHpxDno6KMTDZxM4dwxJqjzF8L3t0mxrMoDoI5jdLBTiCn4LyiLdx%2FcClSx8RQ%2FxckakaNVqE2e4SM6RN1qwiBbTCBcOLjw7ePSrG23SUfLJYjXbQEvp7fJQNb7CSUSUzOZTinBxUbw6hP86FrIYRErOoCWn52gWwREpiunWMQXAk67c7EYJGY4huziJluIBrM2RCUoZ+LHks9RU8Qn1MYVslhwKjagvBUc%2Fe0LqmCJAJkkRp9z65Kvvc%2FmhS75v0fq8sO5TlFVLxTQlZKd1mAM2YCnOf47xAA=
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VRNb9swDL37VwgCehMCx87Xciu2dRgwbIf0ZgSFItOxFlnqJLlJULS/fZTkFmnSXnYbbMHU0yP5RBJ2f3pugc3ZjJULlrMxPmU+YcVshutTXPnw3EqvYEnYde9bY9Fgq5bXQJzpgJiG+BaIAKXc6Kr4Mh6R67gje+lbwomQVigg0hEND2CJC751oBaRmo47bncusPk9puInEeDAhVdHYjSQXifvdLwBJ1GG9CPy3WP4vtuAvSo+E9kgSFruglMAhOk1MoLQNyEckRqTOW+53LaeKIlJGms69I+B0MnsNbKE6gfV5Yj8NGdKglDT+ze3TXcJHpPosVFG7GK59rg5xs+gAckYZAhobNy9JAgBpiNyeym9MbaLVcFG8qD2t0H5NYlF8SZ+g/fKqN5Lo7EKNdbWmj3BO3yTDxALokBvscwoDLhoie11sE8zxUogautUXlSYhxqjt02NRRUhE75bK+t7C84tyRa0xerf6N7KTjq+k+zXzQ1ruHKQVXkcunydVXRMGS1wjen6mbreNlwAfa4oZYt19viKLB+fGE1NRptOcrqs6IRiFDrO6ZrRySIg5QkyLc6RefQqTpHJOWdRvuW8pl0lDe7YbYwKGooZMpGVun73g7Ii6MjfRRfvoVHhBTp/N0JUeoFGtZfZgrIpo9xiv+9WAUTlYb7THYL1NZl7HLdkCb4djmtQ4OGEtJNKgQ0Eh4ExgYs/kMbyDhIQpqEzydZm06vNKRJ1DK61tCDCRKbtvVHHbdo8ZVlVTOPPKD2zf7dxsnB6njJ6oHFVJStYuc7iJv9wrj5s9n9RvkO4cYUBhNGNksLTdfYX
    puzzlink: https://puzz.link/p?nurimisaki/6/6/g.n4h3i3m2i3i2h
    text: |-
      # genre: nurimisaki
      # solution-code: row 3
      6x6
      . ? . . . .
      . . . . 4 .
      . 3 . . . 3
      . . . . . .
      . 2 . . . 3
      . . . 2 . .
ripple-effect:
  answer: '[[5,4,1,2,3],[1,2,3,4,1],[4,6,5,3,2],[2,3,4,2,1],[1,2,1,5,3]]'
  files:
    pzprv3: "pzprv3\nripple\n5\n5\n1 0 1 0 \n1 0 1 1 \n0 1 1 0 \n0 1 0 1 \n0 1 0 0 \n0 0 0 1 0 \n0 1 0\
      \ 0 1 \n0 0 1 1 0 \n1 1 0 0 1 \n5 . . . . \n1 2 . . . \n. . . . . \n2 . . . . \n. . 1 . 3 \n. .\
      \ . . . \n. . . . . \n. . . . . \n. . . . . \n. . . . . \n"
    yaml: |
      genre: ripple-effect
      grid: |
        5 . . . .
        1 2 . . .
        . . . . .
        2 . . . .
        . . 1 . 3
      regions: |
        A B B C C
        A B B D C
        A A B D D
        A A E E D
        F F E E E
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0AmAZgMwBsuAxgIwAchuADGQKwCGjFIANCGWgDa8BlMAC80MYgBYuAWzQAXZhGYKYoBAFdemGCADqSOWgAEzIxDBwwco2AB2RtADc0CAJ5Ge%2FAHQAdWxS8jAFFmMgALIwB7dTleOzQIIwRIyOkjMMjeCAwjOTDjc0s5HPxktIpcyJtio1t1aQAjFyj8Dz5eDA4o2x4HULDoEySUtMjWvPRjTw70zOyjCi7cE1tEwl9bXECggEd1Zl4zCyscu27jZIB3KIQPTPr7MOZnE2stZgxrPOUjaWZbdzTHJNOSXNBoex5NDSQaRWzGEFgiG5S5VCidXJhSZGRHgyGooyEDAbAT3ORgOF3CBoQZXIxbIwAcTALyhRyKp3skQQ1IQXS0+C+VSQcDC1m5Zkil1sl2YPI2fkQKHQWEGcAh6AAvEhkMgtNg0Ph8GgyHJOCAlApsBo4rY4DoMJlIEZSsxZObbNypWRMjA5Bo0ABfLhAmAAbTDoEcB3UYmgjGDwETyY4SYAuhxIyBo7xYzAKInszG47gU0nU4GM5GyzWq1HizBSxXm+X05nW4Wc3noAWW0Xc3HCJWMyB0JY4RhwyOyMx1ZPoFnQwuw3QOHQq4t15ncGuqzuKFXCLvM0eDyP1LYwHs4%2F7Y1wwpBqbY%2FQHC0uI6uD5nV7gNxwv2Giy%2FtuHC%2Fuel7Xi+d4gA+EBPlBQaptw7Tzh+HCEFWq4SH+2HgVe3a3mg96PhCCFvih4aAehe7USB2EnhwuFcBe+E3gGxFwaR0CEeR%2FCoWGR7AQJtFhlIQlSBhmZSExIAsZB3HsTBJHPgpsa8R0lFSFuon%2FmmeHyYRHHwapQYjra2gLqAsquAACpEdjFJRq6MFWjAcC5mZudpq7ee5ekhpk3I6AAxHQYXheaeRgGQADW8JYDAEheKuIAKAg6pmrA0zYEq2QgIW1l2Q5%2FGfn+Z4BbwQWwKF4VhZFD6xfF85JSlaUZTokTOAgvDMK45qWsw1qZHGICyvw+VIYV9m2I5y6rpJVEYdOgUICFtV1VwUWNZgzXJZtcrtbAnUuD1fVcANQ1aDoY28BNVm9UVM38YsAH7v53ArWt631dFcU7Yle2pQd8gdV1p39cog3JFdsA3Xdo0PdNs0RosC07ktFVVSANW1T920JdALX7elINHWDvUQ1a0MjXDBWI8VlGLPRYY7jJPqVat1XrXQeN%2FQTRNAyTmUgMd3UU+dkOXTTBy3XTtlI%2FxO5CYJ73s1jOMRZtDV87trXA8LovgxLVPDddMvw1NDPLujh7UctHNfbjWu%2FU1AN60LoMneLFqS9TZvjXLj3I8J4mgarn1c99zv47rxOHSL5NnT7JswwjAeTfTT2UUezPSeHDuR07qXa67hOA21pMJ17ScXX7sPm4HCuaWHnlh%2Fb6vc7zpcCxXBuJ5TUOm%2FX6f3fLVsoyJTP5x3UfFy7%2F1l+78eG97tdD2nssZ2PWfW7pIFgZjnPY530c627ceVyvNe++vtNb0HiuMTRLnt0fGsbXPMfn4Ly%2F98bg+pzvqPB+2cW7CQxh9Aux9Z5bTPovC+fdq4Dylv7TewCm7LiPAtHO0834n0%2FnAnu+tPZi2vinaWI8Ebb2DlpKsUhyqQJnkXWB3dy7ELJkg%2F+KDh5oKoSA5c9C6Ft0Po7TWBDWFL0vn%2FZOACKG8MtjvCMecpJ+VfqIj+LCF5EI9hw0hyC64b3hlAWAABZbAbAvDLAAJzEGSgAGWwBQLYVAjA2OSmY3AtjlhUAAOz2Mcc41xti6AOM8ZYhYdBGDJXNGrPBMCS4LwCClfAYBxqF3CkaZB+BuTSB0HKOk2A6BeEYAsYpRginEHKV4CQ5TIrsKrnorhBifTUnymmQMQA===
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=zVNNb9swDL37VwgCetMKS7LdLrdha3fcoQN2CILBselYqCxlstw0KNrfPtIfTVC0wI6DI4B6eXyPpOn+z1AGEIXIhb4WqZD4qKIQSl0LLbPxpPPz00QLKya+DLH1AQPxK5gIrGS12ZnIjGPwAOHIKrD28kJ9k5fspqxa5odojYOaBe871npb9yy2MKX1rAmIShY9o5sbui0E5ptRpr9QX5l3FTBApRV6jRr4b2wDwMSZJSVxFStdzTTZK7TH9uzig/V5ByhwYD6wytuhc6wtH7CDyCyUfURRDLvSHWfhLcQDgKNqu9WY/YocPJNjdVMh57juyf4ODaLxDp1qHBvZYkXfDfqdNU9FhRoCKVloIo0hmF0bqcbaH9yhDDXJ4W8XTL0P0PcrtgMX4ELdBrPfW/gETQNVFD9ub0VT2h6SdTq+zHSTrLnkgis8km9eeD/U/n7gLyP8eZM8IRKasgK+enoWfJo+xlxpvlrznKMKZQquR0CeARkB6gTk+g1Q5G9SiisC9AK8Gt5N7v2x23pL7lohMRe8DDi333dcKCLTFk1Mim6IKFMtpERjhYppjnE+xRJxNeMScbXgBcbFFKtMSOpijJGjZ45GPJtxjfxs5meI59lJUy465LXokP7VSedVk/QXHYWac22ZPnll5EW52OGhtHbqtSp3c9c1WIiw9I7AvbEWAhF6nBcOuB+/5yaUHUwArlro/BQ7vx3s9hwZxzun1ibgDuHCTte9t8fddHlOkjW1OD/Fv0W4erhezwl/5ONZa6GE3iTjJf1w8T7ciXff//82qEfqeI0ClXeNNVXkm+Qv
    puzzlink: https://puzz.link/p?ripple/5/5/ldik296p5j12n2l1g3
    text: |-
      # genre: ripple-effect
      # solution-code: row 2
      5x5
      5 . . . .
      1 2 . . .
      . . . . .
      2 . . . .
      . . 1 . 3
      # regions:
        1 2 2 3 3
        1 2 2 4 3
        1 1 2 4 4
        1 1 5 5 4
        6 6 5 5 5
shakashaka:
  answer: '["..\u25e4\u25e5.",".\u25e4.\u25e2.",".\u25e3\u25e2..","\u25e4\u25e5\u25e4\u25e5.","\u25e3\u25e2\u25e3\u25e2."]'
  files:
    pzprv3: "pzprv3\nshakashaka\n5\n5\n5 . . . . \n. . . . 5 \n2 . . 3 . \n. . . . 1 \n. . . . . \n. .\
      \ . . . \n. . . . . \n. . . . . \n. . . . . \n. . . . . \n"
    yaml: |
      genre: shakashaka
      grid: |
        # . . . .
        . . . . #
        2 . . 3 .
        . . . . 1
        . . . . .
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0BDAjPgCwCcAZvgMaUkCshARiSSADQiVoA2XAymAC80MAGxF2AWzQAXXBFyyYoBAFcumGCF4ALOWgAEurmX0B7ExlNSzJ6doMB3bWGkHOPDK30TcAazAAdnD6DFy4lL760ki4QeoYAHQAOgH4CfoAogBuaAgAnvpOLga46LhRutL6YBj66mRVNfrl6JSycWheaC72CPoqqGBw2lWmfQr6RLT6EGiIaJjJAQBM6QCC+gEqEgy5+pSmKgHStXYG0WCxcPHVARVu3FynlfoYuujNr5COPdUnZg4AkteKYuCppGBTHcDrNoPoEKYHPpVvoAOJgHL3OpoIJ2Gz6NDhbTwo749xPQq%2FC5XeJeQJmBCzBBeMb6AAM1VsvQMTQCULQSxSiBQ6CwcLgOPQAF43n5cLLfLg2CB5LJsKouIE4Jp5G80BB9GQELgpMq+QiHAcuDBoipOiAJBg4FlcJqoLBeCoIKZfCoAApyfaxPlVSj2CJY2IYBx7aSmCpNZAqAQCdQJEAAX3Y5IwMAA2nngFmi6wS2WMwBdViF4u10u1qs1+vN8uN8sthvV9vdytVji4CW56B5vuagIaYegBy4PJ+0yBE75vNs1hsxsr2gVvtWsaaADEZEPR+VdjAEXHWBgqxXIFkCAl0k05OwwogueLIGns%2FnxyHBfwq6NgBm7bqCu6wAeR6HiezjnpgQ7Xuwd4Pk+jwvkgb6ZqWn4znOC5%2FnmyyAdWREgdmYEIPuUHQUhsG+BeCEJDeyEyKhPDoZA77YV+eG%2FkuADMxF5oJZEcBRVHUTBZ70fBV5MUhpQobAz6vlxU64T+i7Dnm4hrtW4iiTulEQdRZBSXBl7QIht6KaxyloapWHqd++FLrQQnuYZ4kmZJtHSQxcnMbZj72exjkfjxmkESuel5u5a6gVw4EgJBUHmTJlnWSxIUcA5GFqThLl8dpK74I27llYlyWpcefkWYxQX3nZuVhflTmFbxWkFiuyzlawvVVcZKWmelAVWfJNlNTlKltRFGmuSVrD8X1y2DRJaV1RlDUKVNbFcBxmFzUVXXLqwRB9eda0+Rtt50WNWXBXtB0FZFC3dawm7Vp5W7kUlQ01TRt3+bJ42NUpLX7eF3HzcV72xQBCW%2FdVAAcbKo6jo0g2kN4YNEPpoNgurvMaeSaEQTFshy5OU2yyq4wivgE2OaCULgyCaAw4KPjt4MzZx7WvbDp2xaVP1iX9+7o2jtObWN2PsPT+OE%2FKxMzmTFNUxrdN44z2DM6z7OwJz0jc5NvN5fzR2dQRCONkRiPiyj0sY7LWMTYrutE6UJPqzTkxawrOtM4ELNsxzXMno9oWQ7N0PHTbQkAZVSP%2FVLLtA%2FVMDyyAHsE17CA+7A1OU%2F7NPawzwfjgb4cm5Hu3R89Aswyd9uNoJDtGZLzsyxnW1Z+7QfK7KBdq0XGul5T5dK%2FrYdGxHPPNXzh1x9bS6tyRrDJ47qfd5jlnZ7nQ+q6TY9+8XPeHzPhsgMbpvZU9UPOav2nt42uli53EFpz3p6Z9AB+D3zoXEA58J4X0HlfGud8o4Q0blbKKAkhKCS3p%2FFK3895DgARXI+3tR4gPHufKeutIFz1rgvaaFtl5PwQdpd+X1AJXTQbvV2+8B7YKAXg0BhDA7YJITfeeZtF6UJes3AidCdKbw%2Ft5JhUsMH9xxoAlWuCT74LPgHHOECQ7V1IdA+usDH4dRoQWeKfUUHSL3OglhmC2FKw4Sorh6jL5aNnvwshgiKGtUtivIxp0yrViTlIiWX9mG9zljYz2SiR72IIY4zRVcXG3zrubTxVDDFvV8eufqgSnayKsfInhtjInAIcWXApxDnHX0SeQh+sdqHpICRvMxQSZHSzkf%2FcJecimcJiaUjRvCKlQKSUIlJIj45LgaXmACA0U5d1yaEt2Cj2FdOiWo3pTj4mVIEffBuBjBYt0kdWZB2Sd5zN%2Fn3dpizCnD2KT0yeZTK6h02W47Z+jalpKFkRPxhEsmMIsSEs5YTLkROud01Zdy+nTwGTooZHiY5eLqULI5+lJG%2FMsfM1hQLOkgpWSXbhELykbMGdUnZby9kESRcJH5MzgmnLugs+5OCom+1xbE%2FphLoXEtefC95J1xBfIqsc2ZrS8kXIZXY5lms1lxMeUS9xNTuVkqXHyt+VLt5CvTgC+l+KsXHwlWAohDztGuN0ckuFqTFXaQFfQ6ZaqaXCvRdYzFjKblgvAWymVHK5UkoVaIpcPUgKqtQX82lwMMViuWXqvF6yPXGphfK81vrFq9WrCuVa1KWkarpWG7VzrQUsqle6o1VSvVcoTWM7SUy7aBvMWizV2bD7itPvm8F0ai1bJgUvUZz9%2FxZP8UtQVdrM2hsdeG7FkbWWQvZbGzlnam7loLERZNlKbVBtrVmkdObG2qObW6ydMbi0vNnfA9Ji6q1pttRmn+678mbojU2yVLbpVtueR24Rc7u3LpVSumt%2Fzr2itvWO+9+qGV8IPa+kZ76fGCSXYJc9q7f3DpvQ2u926H27oJfu9teij3ePSeIJd7lv3NODfautG7kOAdQ8BnNoGsOmrgbhoW+GVVwZ%2FSGv+WCrm6qA1Gp9CS6PDLNV2nxhGVoDsvW0zjwLuNUd44W%2FjL7sNvuPULVNAbWPEbXYh%2F9FGZMlMffJp5JrBMMYRSdNTKazriZI0OjjHTc04rQwavWULp0lpw2ZhOy0N4aZyaRv9UmdXKPHQWvdz7jOwtMzyrzAbLrpps1e7TgWHMhYM2FhTEX43CZPf2w5%2FbUUIbs06rd+n0OGoy3G71ZaP1EW898uLF6EuSfsyV25ZWXNTrA0piDKmTqwZY9ZrTRXR16ba852jin6O7MTQWfreWGvwfY+c5LrXXXjdc11qbpKZsSLq+5XzJz%2FNJZayh0r63OsCci9N+du2VULbY0d4bAHRtrZAxty7WXIPpP2xdQbhXlsnco2dt7F3Jsmeux+lc50+33c0%2F9wFI3gs8YnRh8LlXS3ZdU1ZyzXk4dLYR89pHsmUflaM+jjz0XxnY%2Fq39%2FHWrdNE+BzR97YOrvbZuwBaHkyPq08ewD4rp2xsg8w6zz7vWCJES54JWHfnbP88R0y5HoXUcVZncpxj+yuekV53LgnDPFfE+V6T2Vh71eecQVz8QMvDu6%2Fp4ooHQvmeg8y1VzHfXqciR14lp7+uXU7vOyLl3GOvtMep+5a36rvfy8JwbpnrbVfubN5T2h1ODJe+awLh3r2neB%2FJ0ni1xiw884K3T+t9uXv++F2jtXPWNfRR5323Hsuo96%2FL4zx38eyc16EyHk6wEq1N5ty3u3Sys+V5z9XxPtfzfaW13lwfkeM8K7905qvCfTfT+T7NhvEiF+DuH2X0fFfV8T%2FX+Bnv4ulU7++iXvnrej%2Ft+z53k35+osF9Op9OK1+hIxUyXvlKNMvSZGMA1M3eUW7oIAAAstgPQAkMsPoCQCIExAADLYD4CrDIwIFIFsjQHLBIHwHIwADsKBaBGBWBJBeBcB+g+AbItATEyoQagB4KwB%2F6ZAYAPA+4TBbIgMqouA2AZAYwEgmg3siI+g2AbICQ0waQ0wEhIg7ICQRA7I6OpgOQCAYQpM7AvB6ooIwgykpgswmYfYRwTI6hf4oAnAxwuQ+YEh8UkhfYDgkAdgWc7A9gQwIwzhN84QvgiAhwAQEAAAwuYlwYDC8sYbkOocqFoQiOoJoLKBAFqO1BYa4MZJMpIWdHYewA4RAE4f%2FC4d0MMCFABJ4RED4cYYEcRsEWZJymEWoWrJoQoHwdEboTnLoPEUEIkTiMkfmKsLYZ9J+I4doB4a4QUR4QwF4aUX4eUdVJUejjUREfUWqE0bEa0QkR+EkVYcOD0UtBkf0dkYMbkSAMMe4QcWMSUQiGUUEUwSETAnMXUSqA0doTEbAHEasdhOsSkfxGkeTH0VkTkUUUcYUewKcd4ecZMZcYAdcXorcRofcYsTocsXIKsX2CoeETOGYblJYSkVsTYfYQMTADeACfiUhGgAAB45TLDKgCHHD8BCAwD8TEEiDxYjT3KaB8jjjOa%2FH7E3hUnSDYAxhuE5QMCghQCcoom1EwlRHwmwBbA7BWFrGdEbGERpGfE%2FF4nQAEn5HHHMSkk5T8SUlQjSA0m6H0kJCMmNbMnaqsn8gclqnckGl8mamCnCnKGqHzGwmNFSkgAym7CUTymYn5gqnpGql7FEmHGOmhmuBkmaD4D6nUmCDGkMlMm+SWnSnWkMqcmhk8kOkCkczOmimul3GSlPFenbA+mGEZhAA=
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VNNb9swDL37VxACehMCR3ayIrdia3bcIbsZwaDYtC1EljJJbhoU6W8fJQVddhiw6yDLImnyPX7I/ucsHfI1X/HqkZd8SUus11yIR14t67TL2/qugsYN8Kc5jNaRwHej7BBGqXuwPXg7YTzDiHAeVUBoUWv/ID7DJI/KDHDQsj1CcEqaQaNfPIgvywU8v6C73CIoGUkAMoDyoLFPpwSHbUgxEQwVMTiYT04NYwDrgNzrFXQ4OMyoYgFPYObpQH6tnU3wKasPZlAmGVKCmc+PxE1UXlFJZ6IARVH2bCLezuo5KGsIrKMWOHsGoviqXjDBaDQDBVDtKNsR3GyinMET1AdxzJ+4revQRZmSL0GlnhE71WqswchIz+BUd3Lo/QYGNI5q31KSR5le/Nt2y3upPRZNmQZX7ouGCcbTXrL9O2vtdFDsvWEpgvFqX7wxP7tetsg2b0xUbFNzVn1KR521ep2OVTReOctNjN7xeyKoE3z2bFj12xBjGhJvho/oHYWT4i/TweoIVQlyXHEmHXXyx45xEZ21Mpg9o/ScxbPUOkutHG6fO9QY8M7pqLRGFx08AVMmPl3r3skJsyH2d7JZNvYw68O9JeVxC+1UvGw066yerL4MWbkWRSOq9IvEtf43iaZCbb8W7JWl3VRcxEkkpfxjIPft/mvz/otGvcaKGwJorem1agPbF78A
    puzzlink: https://puzz.link/p?shakashaka/5/5/.n.cdibi
    text: |-
      # genre: shakashaka
      # solution-code: row 2
      5x5
      # . . . .
      . . . . #
      2 . . 3 .
      . . . . 1
      . . . . .
shikaku:
  answer: '[[1,2,3,3,3,4],[1,2,3,3,3,4],[5,2,3,3,3,4],[5,6,6,6,6,4],[5,6,6,6,6,7],[5,8,8,8,8,7]]'
  files:
    pzprv3: "pzprv3\nshikaku\n6\n6\n2 3 . . . . \n. . 9 . . . \n. . . . . 4 \n4 . . . . . \n. . . 8 .\
      \ . \n. . . . 4 2 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0\
      \ 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n"
    yaml: |
      genre: shikaku
      grid: |
        2 3 . . . .
        . . 9 . . .
        . . . . . 4
        4 . . . . .
        . . . 8 . .
        . . . . 4 2
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0A2ALAEYCGAZqQAwCMAHGhJQMYDMuIANCI2gDY8DKYAF5oYBTgFs0AF2IRismKAQBXHphggAwiukACaQAs0exJD3EeAewB2cPWGkY9PMDcwOb0q3vSNZduoYAHR6AIJ6GACOKsToeoxWKl7OxKm+aP7EgWjBADo2VKEAosSMhhlZOXqGVjwQzmgAHmXSPACeerYmNioShGgI7HoA7oZg5Qa8PM61I3oS2Z3cfM6ONWn5Nvx1umC2CVYQaNC+VvMATKEA4mAAbiZGPX0DCF2kDk4J02s2emhlCp+AJwdQGQwKT4JBBWLCYYZuLoIY4ILYFMwQVCYDCnOBoGzoAC8GHGAGtiKSVBwQPJZNhVK47Jp5CT6HpSAhiFJqTYrDCRokeDBpKo0JIMHA7pZIJp+CoIFZKQAFOQJbK8%2FTlTKk8EmbIYEaDAw+IxgZzIFRCITqYIgAC+nBWMxgAG0XcAHR72F6fZ67QBddjuv3ekO+wPB0NR32hiMx+N+uNh5OxoMJ6OJwNcYh4jCurOMjTQd0gEbEdpKqxuJyul0UdgUCP13D+rOCvmaADE5B7pGppsYpPcWBgV3rIFkCDx0k0TuwGLzntL5cr1bzxZdVAbEa3LbbdQ7sG7vb7nAHQ+xo+C48n09n03nSAa9u9y4rVZStYu26D373joPBAuxPU8J3GQdh3XMczziO9YDnBcX1AMt3zXWtmB%2FF0MP%2FLhAOAk9+3Ai8R2gaCJ1gmR7z4R9IEXV8UNXT8N3wTCWJw9sgKPEDCImYioOvGCp0o+CH0QpcGI%2FGsNwAVkw2T2LwriCLPIjIKvG8KJnETqLE+iV0k9c3VwTDjIU6xOJAY9ex4iDL1IgTyKErSuFEp86OQ%2FS0I3etGyDYzG33cz8OslTeLU+yNKcqieBo59xM8pi3XrKgI2MlLAsPSzuNC2ySLI29hJcnS3KQt9GKkpL2AuVKqtbACgqUkKwLCuz8s06LYvcsqDNretmBq%2FqMosqyexsvj1MEuCipi3SPNQxK63YfAauWobgtGnLxoiybCoQkr4vmirFukmqTrWxqNua3L+Miqa9to0qJK8yqWz89gzMykbyDG8K2qi7SZv2vTDsMxbfM3bdzssmgKBhmGfrsopxwwEVFTQbAWQhBBOXaTR8GvCgKD0fHCYoakUZhUl0cLRhiGQTRCF0Gcduc+64uB8rQZ8pt2HS+rPrh2Gyc28Kkc4Cm0YxtIsZxvGCaJknCfJ1GqewGm6YZpn+3agHOsehKjq3cHvwC%2FnhsF+GRcRhyJdVzG4ll2BFYV+Xlcp6m3EyDXYEZ6Rmccu7XIeg7OdrI2d15urcIa6Ghctq6trFkBbfR+3sfLOXSeJ13xZVj33Fp+mfa1lmOtm7rnpdE2Iww03o4FuPhYT0WbbzqWSQdjOnfl7PSbdyX1aLkBff9grWaD9m5tDjdq9%2FSOoc7C2m%2FPFvkbbtPHZAZ3e6V3P3bVz3C81v3tf+6a9ZDnqN1riMWLrjiuyXhGSKTlP25lrut5753+9Vwfj9Hjrc+5cnoLRvkGDCfN67m0bs%2Fdcr917S07rjbuWcf57wHofb2w8S4B12hPLqoCjp3wjLJe+ilY6CzgTABB+8N6f23ug5Obd%2F7FxPqXXWICDagxIUGFiUCH5HiflbF+rc6FIPTigr+aCc7MP3qwnB7C8Hj2KsHDmV83RkJquQmOi9YEiPgWIyW9CpGMNkW%2FBRI9T6B1UZPCuC0tFBlkgIiheiqEGJoUYu2EjN5mL7hgv+WCh5WI4cAoGU8NEun8jVFxujhHN2tmvcRHdJGZ0JjvJuFigkAOsfg2xhDuG9UjkGLcsSG7uISaIpJxifEMO%2FuYlh2S2GALPmzApIMikpSDPWaqC94kr0SQE1OtTTH1P8XIzBBdsEhOUWXcJ9jDbFKrvPM2j99GVMMdU7xKTfFjN3hMwJUzgm4LHnMtRETK6lIjr01ZQj1kDKqUM9+yC0ku3GVko5OTQltP1h0meSzIFR0EZQoW1DoC0JqTsupMj3mNM+c03JKjAbnIWaDb8XTlk3OgWsipDzNlPJMa8jJv985e2OUo05nD5lENBoCvhKzsV3NxapQZBzhlQtGTC%2FZHyyVfNmVSlFNL0IAtqn0+5LLHlsueak1B6SmE8qPgi75BDfnTzdPw0hDLgVuNBR48FXj2Uf05XKhp8immKJaTY5FdihXMSWSxLF2r+kSvxVKwlsq3ncrhbypV%2FKwmCsKTJJZaUgWuOdS1SVb93XSJNbCs18KLWIrOTawNmilmyUdWG8VEbXVRpGUS+V3rFWJuVfk1VkSQ1vUzXE7N11PFbMNS8j1xKnmWJOUAn5l9K49OuaGmtzKc31oJfm5thb40+pLX6zt6ju21W6ewQatyQXxzxUOt1I6Y2esyUW6Z7bWkqq7QtLc1U57VvKbqjZa680coLaayZE6ZmUv9Smv5bpj0R0XYy5dy8XVXsQTe0dd7DkPr3Vai+M6FrfhPVhUVS6dUrt%2Ffqht0rdlcu3eO4tj6O0Hog0dKDEZvyfqdbWxOBqUPQtjV6jDu6KXYbLYeo6GFoMOr7eehDg6kPDoA5ultUq220f3fR3DtK50waI1mgddbOPru434qj97MOgbyda9paqXQsacbBr98Gf0cYhdso1t640KZo5a5T4GLkLQ0+phdrGYGSdI8h6Ncn0MmfJWZpFFnUW1gzTVM99mL2ruk9ewzgHjPAcUwJsDXDX0ul85p8T%2FbAuIf042mVPGx1ub5U+6dlmjrGWg8ZRLbHdNSdS+R41W6SUHwTVhwTKny2zv6iU2zYqHOry46FjLQHSWRY88m1TkS+o81WnB8NZWyPOb2a5iLpmk0CpfWprczXlnFYC+xibTmN0ueq%2Fx%2FrC3BuXNsy10b2nxuOc6027r4XetzdLQ1hjaLjtibszi5LenJvbem7t81dXovUtTatgjS1XtMve5ty76Wdutt+0pzzMW1MYRWyxNbb2NsXZk116HfHYdRfMwjyJSOa4g7a+DjHIWrvY4VXdqdOG8s8Oe7JVHYP0cdcx5T77MPatw4G41qzz2WKneI+11lFOoec5x9zvH8OAexaZwNUH36wXlam2hn7Uv9vPsOw4xnJOxskbZ2L1DlGZu3fc%2FNrXfP8vPeMkLiTZPDf%2FqxxL6n5v7tedtZVZaJ3Fc6eV592TLud1u9p0J+nRTvfHV9+dx3yTndq65yB6XvPHthxB3PO3SXWei6dxzhPkuk+a9y95jcW5I9bjOvrkXkbc%2Fi%2Fz677LdGHvCa%2FOnmDmeSv+624H+vwfG%2F1Y94D78kfvyV7OwbnPce88m%2FV4Xi3xfPft9vnr8f1fc21+N1VxPfX5905L26DCkeMJj+Fw7yfkL48z+3zTnLe%2FF+C81R39bpXycb4o1vgvO%2F3cE8rg%2F+lJ%2F7ds8a8p868r9P8b8m9B85c29bdo8J9gCL9p8P8G9fVb8w9984s29ZIACs8X9Y9EDQDkC+9UDICf8FpYC3ocDO89UVcvte9qMQ80Dm9w9vJ2AToWsqDn8u9IdN9eMUDJ0mCoC1N6x2DFoPouCaCA9L8iCGD+9%2FsA1YsK9gdOC0c8Dz8DMkC+DiCBDSDZcls2CI5xDVDuD2dCCtDZCSCB8yC8MDCIEDDScgD18QDeDMtZtGDdCFC1NR9gcjCWc1CECNCzDXCzc5D8c9DCdbCbMVC%2FCTCjd39zCstLD5DFsIjRDsI4C18%2F1nD4jgias59v9wjf9IjsCMiz8Ai0sXCes8iv9Q9mCMCWJRC2JSjHCsiCDKibtqiICrDCiddRDjJoildJDu9pCEi3DQiZdPDIkSjNNfDBjL1gs39KtRiQikiwjJjK5+iapZi%2FchieCciqi9td90DF9mxDDmj%2FCnC2j9iOjDiCj1ij13ofDzjYjFijN5MxjViJiUjK4%2FxidtiY91CKjrj3iVidDuj7jGNHj6V%2Fj4DLjAj2iQTOj3DwTvj+dXpMCYTMiFjsiljcjbjaihCpioSolHiHCLjWj4TgTTckTxiU8W9WD0TTJtEeZwZTiF5SZxkgsSY7i7EoBYAABZbAaSIoC4PQAATlwGvAABlsAqArgaBxTJSKBBSLhJTRSaAAB2aU2U+UxU7U1U4IUUqgCgaSa8akbVDk%2FZILJOUgMAPgLsS0igb6TgWkYgbAUgPkCQTQB2c4PQbACgYIaSPQIoIMgM3APQAM%2FACMi3KwB4BAHgDOF0hQN0mEdQWcI4UQAMTgWMwYBM9oQyUAbgLwQYV0AMshQMrMEYSAIwGAccYwMAOAQwLSG8ZoZyC4akD0rwQQEQGAZgLU4ybTR0klTQXkdwarKsiAGs6AW6QqHM+MxMmkZM+kOoUQWAXofoEspcIs6QEs4sMs3mCszgCcqcustABsps2ss8VszQZgDs2waQbs1cvs4IAci0y04ctc7occ6swwS8v1OcvM6kV05ctMtcl4Tc18bc3czcQMqqQ80sH8v8+sxs5sq8poZyMUu8rs4QJ8%2FsuDIcoZEcr8p5Y8386c0JAChc4C1M1ckAdc14UqKCziKuWC009ghCycsi08881Cica8p2LCh8nC3svCwc98wiz8sckixC8i%2F8uMwCpMukGikc8CoCLc%2FEHc5i5gWCssysmS7ilCv8nc9CvGQSx8kSl8%2FC8StlIiqSqVUioyoBSi3GRSlMlclSjctSyCjS6C%2FGJneChy2S5Ci82S4y5yGgMy4S6AZ8181xAimyyS0QaSzixys+ZyoCpc5SsCzyxiny5itipaAK%2FSzgYK3isK0yzgTsoSns6K0St8jkj8ui4i+y4quS3MqizK9y7Khi9S4s%2FK1ioqlKoKs8wy0K%2FikAdsyq+88y2qyysShqiSpquyt+QKmc5ydK1ykC2i+izc%2F0O0IAA=?setting-toolpen=1
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VNNb9swDL37VxACchMCx05SN7eia3bcIbsZwSDLjC1EljpJXhIU6W+fPoK5LdBLb4NEgHx+Ip9Jyf4emUF6R9e0rGhOF36V+ZIW67W3+2j5bf0UTuIG6MPoem28Qx9HB65H6IxogUmtOhDOghQKLQjlNBjkjqlOop3DA9hYDbgelacxvyfCfFZ8W8zhifF+AqHXsrWAZ8advIBWCGocGjSz4hFOvfBch1JazzvBwNQFeAyFg57ZkHKn5eiEVr5o68Ubzyvm8F38wag8ZQN9iMJvhxXgexWuZy7k5EZbizYU9yRtWjShht+hA88Grd1Ah8rgrNjaXhzZcaQ/tlt6YNJiVuexw/k+q0lBaLQF2b8SrodGkNeaYNuhHRtCy332QuxoDowj2bxcKUlKvU+KFdnEBIt43OdZB6CcgLIKwP0ErIoALN8A1QfgLjKqCaiWHxjV+7L/JO2SPnsZGi2DvjIQV5Qw47v9a0doEcjhUiRm8J6Se2JSJo+z7va5RYl+qBPpKKREEwjWJ/ZK0jU6GDZgAvwkzaCTr3QzyuYtEnXcjrYiTNXfhxQ+a3npUnDNsrpYxQeQ1vrrvh+wn981I2cSrS5pEUYag/zTyX7a0v+ifefwx7VPwLU6SMEd2Wd/AQ==
    puzzlink: https://puzz.link/p?shikaku/6/6/23l9n44n8l42
    tatham: https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/rect.html#6x6:2_3f9h4_4h8f4_2
    text: |-
      # genre: shikaku
      # solution-code: row 2
      6x6
      2 3 . . . .
      . . 9 . . .
      . . . . . 4
      4 . . . . .
      . . . 8 . .
      . . . . 4 2
shimaguni:
  answer: '["##.#.##",".#....#","#.#.##.","#.##..#",".#.#.##","#......","##.#.##"]'
  files:
    pzprv3: "pzprv3.1\nshimaguni\n7\n7\n0 1 0 0 1 0 \n1 1 0 1 1 1 \n1 1 0 1 0 0 \n1 1 0 1 0 0 \n1 1 0\
      \ 1 0 0 \n0 0 1 1 1 0 \n0 0 1 1 0 0 \n1 0 1 1 0 1 0 \n0 1 0 0 1 0 1 \n0 0 0 0 1 1 1 \n1 0 0 0 0\
      \ 0 0 \n0 1 1 1 1 0 0 \n0 0 0 0 0 1 1 \n. . 1 . . . . \n. . . . . . . \n. . . . . . . \n. . . .\
      \ 3 . . \n. . . . . . . \n. . . . . . . \n. . . . . . . \n. . . . . . . \n. . . . . . . \n. . .\
      \ . . . . \n. . . . . . . \n. . . . . . . \n. . . . . . . \n. . . . . . . \n"
    yaml: |
      genre: shimaguni
      grid: |
        . . 1 . . . .
        . . . . . . .
        . . . . . . .
        . . . . 3 . .
        . . . . . . .
        . . . . . . .
        . . . . . . .
      regions: |
        A A B B B C C
        D A E E B F C
        D G E E F F F
        D G E E H H H
        I G E E H H H
        I I I J K H H
        I I I J K K K
      solution-code: row 3
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0EAMAxgEwBmALAWmQGwDs1ZARgKx4gA0IlANtwMpgAXmhgNOAWzQAXAIYQZsmKAQBXbphgg+ACzloABBgD2k%2FUZL6p2gz24YAdAB0AdgEZ7+gKIyC2syqluMGc0CH0EIxN9bSNuCAwzEP0wDG4ZZwhoQ10IUP1bBKsFfRl0fQArI2C8jEgDKSNDOqdnIg8AQX1nFXFGNARkwusm4TMLMCkEiJMAcgSUtIyPAElJswB3Z3y0Xn1xGQBPfT7svQgWgGYV1PT45K2IMBISfrRnKXDI8QSQgDd+05lGRNXItMgeABKXyGxQwuiB+nWMl2un+g0Wd3M+kez1e7xGmBafFiATARi2BCMuSyEXW+iu+gA4mA0VYDOpnHArGN9GgfH5VFssXCztteBh2PczAhcghJUYBnhkhY2WUUl1yWgWi5ECh0FgsnA3ugALxwsD7OAqZxgDggeSybCqIKczTGIJhEgIGSSO3OBVGdaU7gwKSqNASDBwX7IyCaPgqCBGADWKgACnJ8ul%2FR9fGgCMnLMN0hh1gCGkX1cgVIJBOp7CAAL6cAowADabeAza77B7fe7A4AuuxOwPe2P++Ph6Px7PJ%2F3p%2FOJ8vF8u5yuR0v1+vV9ut13B8OuDIjRh20eXRpoJ2QEiDmmqu8z9e23h2LRp7R35%2F2Hhp2+%2FxHN8PyPYMFU0ABiPBoJgu0rDAAsQiwGBwTfEBZAQI0pE0WxsF1eIm17W9DgfYJJnbV92CIadXCow8W1icDYCgmDoLg7QEOTJDn1QzgMKwzQjH+BA0gOO0HRkJ1YhEWAkV4QjQDvUinwot9mBo9h1NAxiEEg1i2L4jjEMwHj7DQ%2FjpEE4TRPEhRJIidRNDkkNu2I+9H3Il9aNcaciHYHztO4JiQBY1j2M47iULMvjSgE2AhP6GzOAkqTHNk5EXKIpSPOfDtaOokc%2FOowLgtC2DDIikyovM2LLPi6zDlsx0HJk4j5Nc7KyNyttaLIXz2D6krdOY%2FS2Aq4zkOgXj0Nq7D6sSxrkrs1LWuchS3OUzy8s0%2FqtIYoLhpC0bwom0yaswuqQASkTFvtZaWqcjL1s6lSvPYah+o+oa9P0k6uKqqbopmi65quhqxKW5rpMe9qspInKKL8nyRwufz6K4HSfrC8b%2Fsm6aLNB66kruqG0razLFPhrrEbolG6O+kbfpxyLAfOuKwYWiGSfs6H0thyn3Opl8%2FL6unBv20rjuZgH8dmqzOaanmybWjqqdejtUeRtsyDRhmjqZ9CjNxs6YpB+Wbq5lKHr5imNoRl9UYK7X6Ylw6yoMw3KrxoGCfN4mrd58nnrVra21R0XnfFjGDqx8rPdO6rTfZonboD5WntVwX1edrXmF113Y49+CE9ZpPLpTy37sDlW4az0OdadvPioLxnsfj43E+B5PwcVlaYdtl764G6c86jsC3al9uWdls35ot3vraDzPNu6vOLmnah2HXvX3bGqeZZ9uW5%2F9qv0%2F5u2hY7UeN+HnfJ+LjvS678ue8hpXVoz2uV4ovP1JHTe9rR0lgbB+09D6zw5vPN+fcbbBzrt1Te68Rxfm3i3fWbdQEHzZi%2FBW0DF41wFt%2FF8m8I5fjHpjVucdMHe2wYTV+3MYFLy%2FvbbagEer5yARPEBRswG0L9qnU+H9z6D26vlDSqDOGFz3tQk2z86G4IYfgz+hCWHsKQew8hMdKFFx4Vgsu8ioGKOrsoi+2daJ%2F3YV9NBu8%2Fq8P0fwyupMhEDxDt1JG%2FVm6SO0dI3RND7HHwEU4%2FucCiEdhFrtdG48pG2L0XIhxC9jHCNcTTD6hVvx324V7WRvsAmOPfsE5eqjw7TlRoAqJ3iYl+LibkhJZ8XHwIoqUkp71IkUPQVQ3x2Sj6QJPkE2BhTL5hxaXTEC1j76dM7jknpgT8n9OYYMnWbCdYBTGZkkuM9u4KLTs4kJqi865xdl49pOismTO6RXWpOyBnZybiPLerStHHJ8acp+UyLl4MSfU0JbY153M0cAjBEzXnnPodsgp8ybnDxHL%2FB5AKOkvI2TgwxYK5kqMGQAm+Vijk2OllUt5oLBHgrRdnTeqS2yb1Gdi8ZCLwGbORYS1F9pNAAFlsDMHcEQfQrhqB4DMgAGWwK4NoAAOLlPKzKsqINQewnLXDsv5YKkVYreV4AFVKmVYqACcZk7TlKeZU587g0IkDAPJbxzxe4kAVOITQpRaT6GwLy5g+g2jOt5dQfQvKyCergiCrZDKMa5CbEeCuuVQCUHeP0dsvKLgN3sK4UWt5IBWBgGhawYA4DaDmuZNAAAPUGrg7RWveAIYQMAiDaqIMK1ZbcMBhhTK1f0IQ7R1oiMmNA2B1jJu0KmvieapDYHSL4YKdbSjYX8dMvJjDKQIBCAMKQ%2Fb1oRoXcNMO9hY0DXjYmrtEAU3QDTWgDNWbe3oUXbAC4RbyRSFLTJCtMrq1UoNq2htmgm0iE4M+9tnbu0noXfmwdzhh2HVHQgcd1TJ2XJwgqOdlhF2NkHI2IAA==
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=zVRNj9sgFLz7VyCkVS8osrHjj9xW7abqqVLTWxRVTkxiWmy2YO9HV7u/vQPGSQ499NBD5VgZHo95Mw+w/TnWRrCSFSwtWcwSPGnGWRpnLMsT/8bh+SoHJVaE3Y5Dqw0A27R1I4jVnSD6SIZWkINQyi5u+IdkQe7qQ0v0OCjZi4YYrTvSatVYontBpFV136yIdRTNtA4M9UCgh3zXfo2VoB+0/3ekfEFuST92e2FA4Ata+csXl4P1Jd7ZQL0gnxDSj73nJl39TPYilHNcKRJ8Ihb0pJHHozCiHzyJJb14QA1kQ0x9rp8tyBc/7YXOs481+Nv6YTZlnZ4LoVPoW7LRahykhiDdoI9GPxKI+Cix0DlRoj8NrVsrXOPM2Dt83Z8b/t5p1aYRxmFtSEykb7xxxUmPzrpK+J2MbO6NsHZFTqI34oavbSu7+jT2kn1er9mxVlZE29hveryLtjShjHK8Cd29UTuaY30Q9G1LKSt30cs5snp5ZXTahGu8wYDmWUZXninZMVpUuRulboQ8+9zttXJpyxjxJaO1QRO+bSjjbt6dk4nRoTuXmGQlS3Jkc8ha4nDmacAVS4pkwjkcFDxgDpwFnAIvA86A8wkX4CkDT4H8MuQXyClDTom1VVhbIl7N8Ry4nHC1ZDwuAs6B53jJeDJp5nHFOJ90IgbMA06AJw2YZzydMQcOepbwvqwuHvPZr+sDv3jMs4uvuQ/Oy+y9gOaiuOgvZ1wAB80lapWhVpWdvcPf2Rf+gauLr9mj85UEjzyFryzgDNjxYEfdHZn29lCfwi43QolBzHuNwA+plDAuweJ84ABZ/3U6mroTU8Cd9E5PuNf7Ue2vI/44haWNNOLgbts0vNfq+TQNXqNoywv/pZuf/N+PcKFwaV4j+kT9u0VjWLqL/CD+u+t0fWf+eD/+t8Y+OcdbEBx0f1TyMNBd9Bs=
    puzzlink: https://puzz.link/p?shimaguni/7/7/9duj9k730mia3o1s0og1k3i
    text: |-
      # genre: shimaguni
      # solution-code: row 3
      7x7
      . . 1 . . . .
      . . . . . . .
      . . . . . . .
      . . . . 3 . .
      . . . . . . .
      . . . . . . .
      . . . . . . .
      # regions:
         1  1  2  2  2  3  3
         4  1  5  5  2  6  3
         4  7  5  5  6  6  6
         4  7  5  5  8  8  8
         9  7  5  5  8  8  8
         9  9  9 10 11  8  8
         9  9  9 10 11 11 11
simple-loop:
  answer: '{"h":["10010","01001","10100","10001","00101","11011"],"v":["110110","101101","010001","100010","101101"]}'
  files:
    pzprv3: "pzprv3\nsimpleloop\n6\n6\n. . * . . * \n. . . . . . \n. . . . * . \n. . * * . . \n. * . .\
      \ . . \n. . . . . . \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0\
      \ 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n"
    yaml: |
      genre: simple-loop
      grid: |
        . . # . . #
        . . . . . .
        . . . . # .
        . . # # . .
        . # . . . .
        . . . . . .
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0aDMAxgAwBmARgKwCcATFSSQIZkBsBIANCAWgDa8BlMAC80MFgBYuAWzQAXRhEYKYoBAFdemGCAAiCRgHcABAHsAdmmMFepjGgjHbp5MZIJT062nNz0xuVNvX3QOYzhTMHM4Y0YCDywzBGMIU0NzADoAHXMARgzjABUACytnVwA3MAwwOQxjNAq0BABPY0Ni2qsefjDGc0dzILJeOIBrM0ts8xoCkrLTF2NLJuSyA3MCUow+geXG5usE+3rTZNl5etr7XhJpgVNedTkwC2tTCDRoYw8TWeMAOJgJoBUpOHxwOTFMwkBpxaEYPzyLYw0ELJZQ5Q%2FdTmeqMWzRYy1MLuTzBJEBII8EJoMJRJKfBBhM7GIhE2FQ5pWarLCxoaY5RAodBYb5wHzoAC8NWkyC02HKnBASgU2A0vCicB0SgwpUc7kYsiVQ1+BEeMD86lpIGkGDgFXxkB0AnUqTG6gACoprP0hnJrKUCBNObFcYZDoFQTzkOphMItBkQABfLg9XgYGAAbUzwBTuY4+cLeaTAF0ODniwXK0WyxWq%2FWi1Xa42W8Xm9WO03y62G22y9xGOKM9BM%2F2NZZhzmQIZGC0PZFfJPM0QOERayuWCX+2bbAgdABiBhHkhKqFgIMT4ezFcgBQIcVyHRp7BCiAZvPT2fzqJ1LOZ3KrrWAGbtujxnAex4MKenQXpgV4ZDed4Pk+fC8C+SBvsmBafnOC6%2FiOmY0IB5ZESBqZgXusCHpB0HnmMl4wNeXBIfIKH8OhkDvthM64T+S54MRmYCWR3AURBNHMTB9FwYxCHMYw96sbAz6vlxoA8d+i5%2FlIa7llIIk7uBVGQSekl0Qx0BMbeCnIcpqEcZhH4aXhS4UIJbkGWJxkSbeUkWVZLGPnZ7GqVh6lfi5f4sIJ0Webu4nHrRsFYLJiE2Up3D2aFTkRXxf4rrpmbRWuoHxd5iVmcl8FpYpQWZSFGFqThmn4dmK65LW0UdaVRkgNRFW+eZMmWXJ1m1WxaHZdxuVaQRK40J1HALT1lF9SZSXSSlI01bZ9WTY1YXNZFc0cHgi1nStCVHht%2FmjYFE0OU1zl5SdEiLW9l3lddlWbdV8njcF+2cYdz2zW1HAUItkOfWtPlnlVqX%2FbtKkHTlvFg8uHCbuWsVbuRZWwwN8O%2FYjY3I1lqPTejrWY4VAElfjvX7gAHEQrOszdw35DeiIeGMaDYDqxQKQYLQ6BICFEGyEtS0QSq86Y%2FMKlEaAEIwyA6GQzyPkjGUo8DaMtUuBXrhw3WM6tLNs9bnNbdzXAK0rQsi7O4uS9L7vy34isC+Oqvq5r2unuldX645VNG3+9O1kRDOiQTVvs3LP0WfbICOwLzsIKLbuy8YMtS17fO+yrasa7AWtyDrZN6xTBsR8d2bR+WAHm%2FHTNJxzKdc6NGeC4wuou2LsAFx7stFz7yuWGXgdV8HAN7Y9IMzTTse1gJceGZbnfJ4NCPQGnfdZznI%2Fu%2FnnsO97St+zPFdB7rod1+H4XU0ua8kWbePt9v1td3vJMH17lfTOA9hbZ1dqfPOo8J7X1LgHO+c8H4PSmi%2FSOBEN61h0l%2FLeB4d622HIfYB%2FdB7gOHiAUe59x6X2LlPf25cQCV2rvdQGS9DaNyEoJASbccFUTwd3O2QCaHHwgeQs+0DqGTxvvAhh98a6PwavXVB7CsHljcpvLyfU+H%2F1ToIyewiyEUPEenIhUj6GMPnuTBRz8jovWzCozMUhuEaMTjbfhBDdFO1AUPXOUtKGFwkbA6e0jzFIJYSgmxGM1GLXUQnLRxMdE8yIfonxY9%2FHGJoaY2eTCQ7IMpko2xmYomqM%2FjDFxf94k90SUIrxpCUl+N3n3TJCDskLzDk9FeS5iqLScbE3+u8KkCKqXompJ9RFQIvukyRcCzGyOYYvcJoMabtSAiUi2uC+n4JgIQ6pJDRmGImY06ZWSLG1yse01++VP7lnmtg5xcS%2FKVICSA3ZIj9lUMmYEuhxzQnzLyREmmrcY6rO%2FuspOmzAFDM8S8gxYiDkmKOc0k58igbWMWUuQFLclq3N6WCtxWyPHPLAXs2F7zDlBJmYguRuTFH%2FLflcjhPSO4bLxRCp5xCiWvJJWkslXzEU%2FLacvC5BEiIdQ%2FstNZvDmXaMeR8wl3jIG+KMTy2+MjKVzIFWwgpXDMHAp4ZoqVAz3GQrlbUhVqSGnwvJd8qlYS%2Flor%2FNq8sAlxUgslbi6Vgy2XJLNfUmBJcrV8ptb8ml9qCKONrG5RlP93WGvxca9l8qxmKrhRkhFqqWmWJRectBdj6VSBdXqsp%2FSHmetlQm01SbzV+toSqkJQaNUNwKZG7p2KmUxpLUar1IzOXjNJZa3l6akXUtRR0v8zbikFruQajtcau3QrqUq%2FttbZk5NtSG0dBEuqLUnTi1xHrO1lu9ZW31bKmmDv5U%2FbN7CbmYp3W2vdsbWWHu7TC3t3Kl3BJXa0y9gqc2YwWtc06rbo0PpnU+o+L6F0pqmQG899af2aoxgBADhEsWlPuUNUtEH50+sXam2Ddb1UIcbUhrFmKLoSv1e2zDB7sMctfcmvt+GB2EdXcGkdQrsxERQ864DoLQM0dnc+nDx68MwZY1+zNrCSOrzI6hijrqqMCf3ts4ZIm3nvuY8utVbGG35IxrxvSaHKNFvBapqF9GoNMfE9pjNpys2%2FvYYZjhCnC0YZUwS8txK30Wq05+nT36zmOYKfmiNxnFOmZZeZk13nGOaZs%2F5uzyLpP6ZpqFozrmp3UY8%2FGo9GnfMJYpUl4dV6m1yeinekD5SwPRa8z2uLBXPm2aHWujjf63Iobcpl3d1XBPgaSZB3D0GmuJZa+x0rGMKvnT4265TADat5a5Y1%2F1EmAtSYWRu8GZ1yMzaU71nLc7LNDesyNorY29O0sudtzGH0TPufm55xbPnq1ntY4FhziGAVAY%2Ft1+9+2Hu5cG6J4bK3msXqC599F33%2FwcFuxF+7CTDuJvyy9tNb31t2s2%2FJ9eQH0PTr6wtoHKPT1o8k%2FZlLl3hXQ6InDtz+ODvCaO8Dk7oPRvg4+zJ%2Fi0OpC%2Faq8Wgnj2idLdRwRsnyWNucZczj2nWW5uI8Z8j4XJPRdrfJxLv9POwu8%2F4%2F9+XdHFfPeV6t4rrWJtpe57D3bkX91Cf1xW4nZbXti5K8FyJ0Pora9m7rmVdvYtVqN2D+DEPOdjuh25GXPX+cM99%2FV%2F3jvSeq%2FF5jyXHv3pW4Rz7gb6mlfx5Vyb8brulmW8xRHv7UeAdI%2Ftzn5VbOg8c9S8bYvmNoZ3fpxXhXVfDe5+N+d4jDeo5N5p+ntveus9M4dzXs77OKehqbk3gCLf4cj8zzs8f1eP1T7rzPrHQ+nWW7x9l9vMeGNx8n9aojwf+9U7eh%2FRfdPD+j9XwbhrIue%2FT%2FV05pvUhS987M4L7PXeZ+gaF+9elO2YAkN+HCd+su3uWGY+z+p+G+5+umfeYBDiTe4ew+D+K+ama+gBSBwBKBl+aB3+Oq0Bkef+gOABL+AeteIB2+kumBOM++re2BcBT+neNB3ege9BH+ZWkBbk5BZelBlefuJ63BdBRBoBs+RUTe0UQhv+UW%2F+eBXBQBcGvByef6K4kMmKChOu5ej+uBCB4hah6Oaumh16EMpscUwhShVBKhiBfmm+Gh66kuC+QKehXuBhOBFmxhYmp2yB72DBf67hmKNhihNu%2FWHBYh%2FhrOzhUhwR7CREOhUBWBcuPhMWseJhBB6hCRfBGMyRQK4R+hIhHeMRIONakhQR+RNMAkKRUgnhe23h7BRhnBjhhWgRGOrhf6dROOxRXhpRx+Vm8WARhB1RFhIWVhxSjR1uj6hO1B7RoxuR4x3RyiUx6B%2FRTRgx8BbR2RThnR5hqxZWKR8haRsBtGOx5RLOlR8RKxbW7CghYWmxsxNWyhfhFRTuieLukOUU6xuMB+6RLRvhuxsRNxBxSeRxGMG4KyzxGeQJmRJ+exHRYxXR9xBSwERRZxzRFx0RWRoJnx+eF2MhpEfRWJ2xuJiJ+JCehJqBMhwkOqsJy+8JdWlJHx1JvexBMh+kTxZJdhoheJbJeeHJ0hWOHki0jJbBOJrRVxIxcR4J3xIeJ02MshypXSgGhU0JpSss7yj6Ms7+fyUAsAAAstgBQPkDQMYFQCwAhAADLYC5CzDMyWnWlEAmk0DWkWnMwADstp9pjpzpvp7pGQFpuQRAFACESoha2paScxo0JAYA%2FAB40ZpApkyoygjA2AJAZw0gOgIsaQxg2ARAGQFAxg+QJZRZLArIGQEgrIY2pgqwowYsXAKoGZHgWgT4HwYgpYXAOIjIjZk4oA1IcgzQWYRZHWxZ%2FYhgkAUIWyXApQYAcAxQQUAEDC4wiApgvZAAws4smVBD8r2c0I2UqC2WqI8GILAIPBAJqIdEOSOSOGORDBOVwFORADOQfHOWgAuUubOauUGOuVuTudGXuUGgeQgEec2emaee2RecLFedEDeT4MOZRIRMWbDk+dONOcUD+fOYucuVwGQGuR4ABQnLuamXMqBeBWmaqG2eeenLBdeR+LechXgKhbMDoRha+Vhe+SADhd+dxQRX+URQMNuSRUBWRWxhRa7BBdRWeToJeQxdhExVmCxV1uhS+W+SubxXhb+WMP+cJYBdqcBeRQMIeVJVRa2bJTBYoApYOYhXeQ4qhWWZOZhdhZ+bhT+QJbpUJRACJUzKRWNpJU2eZVBbRfJfBaWEmEAA=?setting-toolpen=1
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VJNb9swDL37VxACetMKx2mSLbdhXXbcIb0ZwSDLtC1UFjNJzgeK9LdPH2mRHQYMuw0y4UeJj4+k5H5OwiJf8SWff+Qln4U1Lx94tVwG+5SsvK4n5TWugX+e/EA2AP5oxRHIIEhNDlvQRHvoLI0g0XiL4OmK7qov0JMyPQhpyTkgCy0dzf1d9Ti7h6cBM/mgnPIO8ID2DMdB+ZAbtY50YVowBI0W8jmKRmp1QzWRBI0VRg7o3hlpN2liUh0Rg0AQQd3FFFvSk1dkQFIburN0hJD1mzqE6mNqNL0fgDpAIQdwoRcvk+/fhP0gPNjJOBCaQofKR/E/jkGZUEaLNuJQTwkq5QphyoUGc2Ph661q9xadW0OPJnI3To17jR+iKv++2fBOaIdFXaaLK3dFzSrGk83Y7pVJGhvFXmumlcET4/Nd8cLcZDshka1fWLVi6wfO5mX6LWbpt8zeMnur6F04M9PYoA2kd7zNjjuPDemYbb5g63rBmbBhhj+2jFe7cB6lc2REXzM8Cq0zkqK/Hreo0eNN0LPSGm0McCHxLkilt9pZMWLeiFMbKWNDzaSb251Ux5XaKosy3nJ296TPfXYuRVFXi/Tu81r+Ow4XECZ8KdiJJavnvIpDT0752+z/aqT/xfhOseM6JJBkOq2kZ7viFw==
    puzzlink: https://puzz.link/p?simpleloop/6/6/4g08og00
    text: |-
      # genre: simple-loop
      # solution-code: row 2
      6x6
      . . # . . #
      . . . . . .
      . . . . # .
      . . # # . .
      . # . . . .
      . . . . . .
skyscrapers:
  answer: '[[5,4,3,2,1],[1,3,4,5,2],[2,5,1,4,3],[4,1,2,3,5],[3,2,5,1,4]]'
  files:
    pzprv3: "pzprv3\nskyscrapers\n5\n5\n. . . . 2 4 . \n. . . . . . 5 \n. . . . . . 2 \n2 . . . . . 3\
      \ \n2 . . . . . . \n2 . . . . . . \n. 3 2 . . . . \n"
    pzl: |
      type: skyscrapers
      puzzle:
        digits: 1-5
        top: ['-', '-', '-', 2, 4]
        bottom: [3, 2, '-', '-', '-']
        left: ['-', '-', 2, 2, 2]
        right: [5, 2, 3, '-', '-']
      code:
        cell_rows_bottom: [3]
    yaml: |
      genre: skyscrapers
      size: 5
      outside:
        - top: . . . 2 4
          bottom: 3 2 . . .
          left: . . 2 2 2
          right: 5 2 3 . .
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0BWARgMa4AMAjBACyUCc+NNAzMSADQiFoA2XAymAC80MAGyV2AWzQAXAIYRZcmKAQBXLphggA6kmloABLIMQwcMNIMAzBAHsJBsgem2DuA2AB2BtADc0CACeBpw80M4AFoZRZhGWtlYe0hgG+KpgXKaecAB0ADqeZDkGAHKupuaW6MhoiileRgZ2AO4GtgghtlyqEp75ngBMxQCCBp49+AFtqsmQhtJRBoiQnaqeyZGGaRlZcCkYaGjeNvab6OELtgcGEbFTC7LefgHBtp5baFbt81ES%2FbxdGZgN6dCBocItAxDAwAcTA%2Fk2JjMFnq3naYIQrAMGislhcTVi8Q6EFszU8zVkCAg%2FQKywgqEwGHCcCO6AAvBgANaBDCEBCyGoIDBsEAKOTYNRcLxwLQYLorGyyKQgAC+7FCXGF0AA2trgGr9axDcaVQBdVh6g1Wo1W82Wm0Ok12k2O20Wl0es3mkDocxvLXa72EWQsgPeqXvAOgCmBAAKti8yRgupIrFwdtwaYzrBIdtTuYtqfTQa67S0AGISFXqyKFmBCJzI1rKDlUyA5AgWdItBrsHThQbRVoALJ4IoDAw0EStgAy2DIQwAHJPpyRRwNpxPFwB2WfzpcrvcbnITsgkXCtkWEUsICvVmvsOsNpswIptqwZLh3+8kKxWEVirI2BfAgEhaJSkLYCQOTuEU7jQSIBjQZQSG1pSXZaLY%2FgIFwsiBABihAXYGg9rYYKqt6WEBLhPLJqAnDrAEyZQTBrCMDB3rNJACwwG2MRwHEvGPmgAAe3awAMIpfOs%2FBCDAjC7iI6o3t+94ihg0h2JywiwJ4bzCOwGlaWg2BcRAPHQO+bzSKZaCElo+BdFAj7oTImHYTRBHisROkgOMEiTLeg4Mfot46ixmYtum7BmRZfF2QJ4ltvoYlaJQUnWbJOkKTkSkcCpsCVj+6mabY2laHp7wlcZpncREQkgNJNnNAlgmwI5mRoZ2bmwFROF4V5RFdL5%2FmBaqRocEcoXJtBmYXtFICxfVlnsPxbXJaJ4kgLgGUyYI2WKcpXBloVP4kNVZUjfpF3abV5nLVZ6y2fZ7VOV1GG9R5A3sIBErDRVExMcFU1MTqcFphxMV1Q1a1JcJqUSbt0hZfJh35cdYUgEVamGaV5W6dduM1UtDVNc9iUOW9LndVtfWeT9hF%2FSRumA0FE0haD2pDJmEWcdDK0gLDDUpVtknsE1KPQDleXXhjqkPiARmXRVhOK3jJkkwLZMtS9IAdc57aubTX34Qz3n%2FSzAVA+zINhVzrHzXz90w61cPtptWiMEjkvS0dJ1Y2dN1XVVROXXdcXi9Z5NtXrVOGzT7nUd9oqMz5ANW2z9G28m7E87NTsR4LrvCx7iOR3tclS2jsv+9jCtK%2Fjfmqw3Gv849zXF69nXUx9IB08nv1p5bY3A4xdtRawvNQ87AtCwLItaGLjWZftqO5X7mN11WQcqyHavE235cd7r+vvT1fcm4NTMjaz41Z2PybzTmkOLYfRcvRtCMgF7R8+9XBUB2KqHRulUDL7zDprdu0ctqnx7uffupsU7m2Zn5W+o9po6ifnBAuD1Vqd0%2FqLb2q8q7r3RrXQOwDg5gJbuHXBy8no6wpl3A2HZe4IKvkPVBGcKIqiAA===
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VNNi9swEL37VwyC3ESI7Xxsclvaprf2kEIPIRTFHjsispSO5M2GJfvbO7KT3TSw0GuRBKPnmTdvZmT/u1WEcsYrf5AjmfLKR+PuTEdxX9cPHQwuQD62YeeIDfmTdEBQUOpaB6jINZBCcDABbQGfkE5QoDELCDuEHep6F8BVoIOHbatNqW09HGSf0yF8cxcSwgMq/s4ECsgdwREUzrSNjZ7ZEB7Bts0WCVwbvC6x465Jl+zWWo6M9yu7B49oe2WME0YpzrMY1sIcYaeuQp3lMKwcdYxNzLbivEE7y8wlR0Y1LOCrfuqTdoI7pY5KpEH2CQxWITaA+lIJSne0R0VlpOMddR4IvV9AjZZwkC39/uQLUgckL78vl7JSxmOyTrtBpJtkLVIhRcYnFZtX4dvS7Vvx2sHzTfLCCFWqQLF4OUvR94ZtkT2IxTrGpV0kU8wjMH4HxmkEJu/AJLsLmczugGkegfwGuM8ym98B8/QuZP53ljfRq74Cf2q2zsQKxlN2nEihiDv/ayVkFp2Ntpdao/WlN4/KmN4qVH35XKLBgDdOe20MUnTwTMxKfPf0K1IN9kB8Io3rbeu2rdneIp2OS2ipCYv4NvrrwZlT3V/OSbLOp/IyP/6r/sniOfMsz4l4Ft1Z5zKT+SbpLqMPp/xh8/6LRj3HitdMUDhbGV0EsUn+AA==
    puzzlink: https://puzz.link/p?skyscrapers/5/5/i2432k222523h
    tatham: https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/towers.html#5:///2/4/3/2//////2/2/2/5/2/3//
    text: |-
      # genre: skyscrapers
      # solution-code: row 2
      5x5
      . . . . .
      . . . . .
      . . . . .
      . . . . .
      . . . . .
      # top: . . . 2 4
      # bottom: 3 2 . . .
      # left: . . 2 2 2
      # right: 5 2 3 . .
slant:
  answer: '["\\//\\/","\\//\\/","\\/\\\\\\","\\//\\\\","/\\\\\\/"]'
  files:
    pzprv3: "pzprv3\ngokigen\n5\n5\n. . . 2 . . \n1 . 2 2 2 . \n. 2 . . . 0 \n. 2 1 . 2 . \n. 4 . 1 1\
      \ . \n. . . . . . \n. . . . . \n. . . . . \n. . . . . \n. . . . . \n. . . . . \n"
    yaml: |
      genre: slant
      grid: |
        . . . 2 . .
        1 . 2 2 2 .
        . 2 . . . 0
        . 2 1 . 2 .
        . 4 . 1 1 .
        . . . . . .
      solution-code: row 3
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0AGAZgMYDsArAEzlEBsAzABzV30gA0IhaANlwMpgAvNDGoAWdgFs0AFwCGEWXJigEAVy6YYIACIJZAdwAEAewB2aE%2FkPSAFhen7jhiGFlwzsrhkNhThtABuaAgAnoacPAB0ADqmAIyRhgCChqaqEgBGweHGqqbS3rYWLm4eXtY2ita5hDY+BYbIxr7SMabkiQAqds6u7qae3uZBCIb4xggShrLhXMYYaBCGc8bIrJbTpmEYgmhtvMZcqtJgZjkQaNCGCMZGtIkA4mBB071wYNJjE%2F6yteHcXHWvhMCAuCCucR8Vg+3hK%2FU81zAC0KTiKiLgNmk61kpiW3AWhlwbViiBQ6CwVzgaFM6AAvBguDjpGwQAo5Ng1FxfHAtAoMHYoOxTBNboRDjBpGo0JIMHAAp5IFpeKoIMYANaqAAK8nCOOFn1qaEIaoqFhxGH02WkqJsSMaqgEAg0kRAAF92BEvDAANre4Du%2F2sQPB10AXVYfoDUaDUfDkZjCZDcZDidjEZTGbD4Y4bk00G92a55gwPtA+lkIU1zXyJfz3twrFwcYbpFD2bFcwQWgAxPg+%2F2WbYwMbi7WOg2QHIEFTmbBPdhSRASwGQOXK9WCj7vXFG3Gd6324cJj3+wP2EOR5gx5EJ1OZ1p54vl0HVxWqy1a77yLuI9+Dx6jy7WBe1PfBB1tS8sBgcdz1kacZAfAEFyQJc3RfNd3xrLdaB%2Fb0cP%2FDhAJPUDwOHNVR2gm9YPg2cOCQp80LLN8N0%2Fb1xCbCNxAIjtj2A0CwPPCDyKvSjbzg+853olDnyY9cPy3UhcMU7iiL4kjBLIijoBgydxIQySeGQyAZNfOSsLrBsOO9RSm0PTtiNPUjIOvMSaMQwyGJXDCWK3Bs4jjRT%2FLs3iQBAxyNOc0TqIkuiPOkxjTMwzcLNYcgAtStsAPstTwsnIStJ0u99NirgjNQrzmPklLaHSmrgqA0L+Kc4SoO0qjdLcgzSs89DKvM30G1EdKhvqhyzzyzSRLa1yYsfeKKrM5KBtYVsI2UzLCOyxr1ImyLpui4q5uMhLvKq5arJ3WyspC7t6FwO67uarSEgnDBJXVNBsD5SoED0EItFEG9cFwQxAeB3AWTem41U+osjVkZAtAyY5mQO2ijvK3rFtYyzm1YILroa277pJp6ppe9goY+r7ZH5OC%2FoBoGQbB4HIfemHsDhwgEaRlHBz09GpOOhaktYy642%2FK7Npuh7SYilrawpkAqY5776YrRnwdBpm2eh2HfHhxHYGR6RUY62ahcx2TRa3cWIx3AnpaJ2XHvl572pVz61d+jXYBZ5mdcp9n9fMbmjZAE2zaKwW4uFrGbbrSW4xwqWeOdknXd2hWYCVz2abpn3%2Fr9pntfB3Xqa5nnjb5tH3O6+b458xPcO%2FR2057F2Ibd8mPeD%2FOfoZ4utf98uOcr8PI%2F5zqSrKkzTv6vDcPYjb2+Azuyda3O++9weQH90vWaDvXOYNsPedNqeLdjq3Eqb30U+T%2FGV9U0L1+7zfe+Pnffb3kuR6Piup8q4RxrubQ6ls559SWmxJSu5Rprwzl3LO7tXrb1pgPH++9%2F7Kz7uPc+UcBZ11nidKBrFl6cSfvA1+iCN6K0%2FtTb+Rdf7D0Djg4+eDq4X1rl1YhIs77WVgW3F+xNZa0JzvQ1W6D1ZMKwawvOHCQFcLATHeucdrb8L8nuShhMO40PfnQ1BX8pGF01sDA+SD5FAInqA6ORCerqLOvWJ+EYGxpSoSIuWyCe6GIYcY3esiy4ALHlY%2FBl9wHX0gdjW2zjvSt2fltDxmcLzZ2gFvIxBd%2FF%2FzkbgkJnCCHTwxpEhOvoHZaLcTohBoj9HiJ8ZIjJmCsmBLYYA0OwDJ7cJnvY2+ji4kRhwkIhJb8vEf1qV7PxDSWFNMsa06xSjbE8K6fPaBvTYkZXcUM5JKCgljPqTIxph9mnBJmaEjphSSFRLrP0uM4gBkyz0cMgx2z+7SNMQHKZOTjl5LCSo3hjdHFXL6Wsip1CqkPJqU8xhrzzGjxDobE5yi7ENwcQvG56Vbnp1BZs7xELxl7MmQc6ZcKvmnIgec4pMD%2FIUPKU7XRmL8rYsOTsjBeKzHYMJWfYlCKFlIu6QvQK6VqWrxBZ4rFIycW7KhWyj5RLFH5Kvqom+SycYZXtkCmllSRX0rFYy55Jih6suyew3JsrvmIrUby6Bri8Z1WBYkpBorHk6shfqt5BLpUcpNSSiJZL+E7jSr+NVQq7ViNSRIplLyXXQqeQo9pXLOk8qVdE%2F125WA2vVcKpJWrHV52dcwg17yjWfM9XGs5fCekqsXoK4RGys3gqdbiyVhqWkytjfM+N5rE3N2Td+NNQaa2TW1TmhtkapWFpbTYwh3KO2kOwhW8QVbBn3IdXWodEqR1NqOeOuZk722KpnZcitOFe3VqXbW0NozdWZPxRY91bSJ0FNJWWlFFbFILruXSgd2a0Frrza6m9Y6PWtp3aWv5z7k3iGPYuj9e00m+J%2FQEt1AG73bofd6p90DX21Xie+zVn6V3fuZY2gtzbAP3vlb85FlrU1aMgzhzNeHz3isI+u4jm7SMofI4s%2Fdy0aouNYCNW1%2FaYNhsvRM%2FNiGSPIbleEhVRTfXUYDbRjFuHhMXtzQh%2F9knZnSZ+Vxi5JSFMpoE+m4N1TGP1vg%2FszTbGpOmqnXu%2FTqzeOLyU7SlTKTYN1OY7+qNOqY1kZkxRi1rEe0S349h5T9HVNMYjT50dWn4VtpA5R1iR7rnUfWaehjnnw16rixu2F7GdNmoc+StLgLjN9qy9Fiz3mNMwpPkWoDqHZM+scRBrDmXoMeZE+pqzDX%2FMccC3p8lHWKGVZPd1rZtXYv1ejca5rnGE3cYEc5xSE2oPuem6uur%2FX5tNYC7p5bjnBpaI23R+1Z6cuiZZX+gbC3Dslbk4407fGVKbaiz1tTw78uscK7Zr1rX0Ni3CwG87kXLvZd6z9ubfmHtDaO9OxzO4hqqvexdkN12+vXvuwdhHT22sL2%2FKjxe4O3Ofe2wR2be24d4+K%2FZ57RPQerPRxDzH0PLM4%2F21u+nu7GfQJwiT8QZONUU4ZTt6nXPac87s3zwnAvmf4Qi+TyHNWJd5dh+ygHJbH2gegcL4ayvReq6+zFjXNOtfadl8l4LW4DcUNZyr9n33Ofies%2F9q3gOgudt9Ot9KjvjfO7N1et3uOZde5GxolaWiA8ZpN5T9Ju2peW8S8B3XKXomrRZ0buPQeZvm+T7ez3Ou0N65C9HwFsfTNgvM+rkPd3udFet+n23B6s9cRz9X5dteqcF9D437XSWW8+5gVn9aXWtvi97%2FX3zKfOVD9L6AKAsAACy2BSAJHIIYOI1AiS4AADLYDiB0eg2%2Fd83jX+QagkQt9xA3zeQ%2Fx%2FIin533vw%2FV+b9n4AJw3hZEG8GTS3eSs+AYAPAPYABwMfYLIbIsg2A4wkwWg9MtwhgeAkQpAhgHQ6BRI1AhIkQoghIsuxgIwjI%2F07AMBHIhwwgc4xgFwbo2YRBwQJBn4oAnA+QwQPoDYvGq4kAtgMA2B34IAdgYAGIs4%2FB7ANweQFwy+koqg0oEcvwaoiAuQuIAAwsIvxFAewBkBMGCGoQkhAfHgym2gwQgCQdAYoLATcBoFoBgCEJkOKCuKwdIOwfmJwdmPoDwTYHwewEISId4ZOGgAAB60TkAsjjD5D8BCDQSkB4HiAmYGEwpaDCjmANYeEQC8HQAzTFQmFmFkEWEUHWGwBpCZDsGOHUjOFAQpocTcHpFeGZGRDUACG+GYh8ENECESG4iLAShShaEKFKGSF6E3QaECQRw6HBCDFEwJFmZKzGHEEax5HshWFUHKx2HaFcAJROEuFVHuGeH+HNGiHnhBG0RxBhFmDSCRFUHkAxGiBxH%2F4QGJFFFmDCBPJpEZFZG0Q5HzGsj5FLFJHpBZBdhlFsGVF+o7G1GtGNE+FoDCEtH1GQkgAdFSHdGyG9HGj9GqHqEaEsjaGgjjHCJTE14zE7qfGkHfGLGUE2GrEOEvibEgkqo1FvFQkwkHEBHBFaChHsDhHnG7DRGxG2oEmexJFPGpG7GZEdIknmHkmFEgDFEAkbHlFbE7hcGvF1FiGCHQl+FwntHKFInQAyFyEZB9GIkTFjS5Q4m6H4n3HTHtSzGMFfHkG%2FGwC2H2HrFAkVE+hKlgmMnqnMn+HOFsmwAckgBckXG8k3H8lWmMpCkpEvGinvFaASkLGWEUlFH%2FGlE0kKl0mo4MmqltFMmalqmIldF6k9HyFonGmYlNRaFjEIAmnAQElAE2nElzGkkOkpkrEunynAkemg45l7Eamwm3hHHsmnERE8naTXG3GWkAEPEynCmxnglilxqJlknJnSmynpksGZk+i9J9lan5mDl5kIk6nFn6momKEVkJLDHYk1l1mhQNlXZNnTwrltnSnOlrFdnun5i7kqn9m+lLn+khGjnclRETl8nxGRmCmPExk6q%2FkAXNl2mtk%2FHtkbmAkZndnfkV57lqn7EQnamSGnmlmGnlk6l3lhQ7Tml4n6GRmNnxmwAvnIVvlUmunoVfnZ7sBwUTi4UAXDmwBIIhnjlXHgV3EznbLRnPGwVxniktmSlrnLGoWflbEArYVHncWFknnSFEVGmkWVkUW3nTmAGPl0UgAMVSnLHvnUlbkYWLyUrYUHksmAUjmclnGhlgXhkQWiVRnQUSV5ycXSWIWyUFHyVploVWVsU4T+oqXwlqVHlFmaUollkXk6VXlYnVm4m1kGUHK0X+WmH2mMXmXMWKWVERVemqn2V+m8UgAnHOVjmgVCXuUiV%2FbiUimLnGWmVyV%2FElGhV0TWWC6lV4XlX7nHkEXxUGnaUDG6Vmn6XUWeXZXLkyVJlBWUmdlulKW9l+U+kFmHEBkgBBkCV1WTkRmeVQVzkwW+VSXzUBWLWOkykhVFU+ioocVxmqUDmiGxUaXIljUkUTUpVVmjHpVkUPlQ5tULWrlLVOmFWrWVGPV2WbWDnbW0SiDAWuX1VTkzVNXeUtXem2m5VIVmWdVylQ0PUKZRVNGvUDXDWdGjXnnokQBkXXlpUWno1ZVGU5W5Fg03UWUsVhVbFjaw1qUI1aDVXBkuWCWHUeUY2nU+V9wbU43s2vnBVdX3X5j26k2DXqUjWfU02XlDGpX%2FVM03RA01Zy15X40Q0rWsW83rUXUC2snHHI1i3CWZXu7NULnY0IW42BU3UKVhiuhAA===
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VSxbtswEN31FQcC3ghDImUl8BY0daeiQ7IZRkBLJ5koTbokFccNkm8vSblJDClA14KWcXy6d/f4wJP71QuLtKILyq9pTouwWFVRxq4pL8r05Od1L73CJdCb3u+MDQG9teIIRiOYFvwOwR8NNFJ0RgvlQGrAR7QnqFGp+YzdFnO4Ad3vt2ihNr32LrHeGX4nPHjT1zuQ4eXBSO0jkc3h/iJRx8LQGrsHAbUyDhtQxhxm7EvUIvQJnPyNkXtnVO+l0aFjE9RbcwQ+h2/yEQO1kZ30sQ6gCE2j0FgiKDe2wXDGAmSbtPztDVY6DEpNkm5lt/ORIXQDqBxCHnuGX2dlc7Do3BI61BZnbOWU0J7+WK1oG86A2TpPhuebbE0Yoedn80qU1PiVvCaUb7Jn4nrbihrJ8vmFksHAEJMiX5Blyipo2JBN+C9YhIoLqBxnTRCrEcT4GLqKUP4R4uMsXo5E8HH5MhHLC2gxIpbVJfTmwN1ghzvtt0a92xHSamlrhQ/fCWVvlkzA5TT8SZFqEk4WTcBXkzCfzubTSvh0y3K6SDmtu5wsUkZLFpQIG+bh4S6Cwcp47wZThxuYwqNQaohq0Z1fN6jQ44ekn1IptDHBhcKhgUvfldaKPQ5AmBa7N0OszbZX249I0nGmNtJiHSd22B6MOnXD5iXL1oynb1Rc1b9FYbzCDL1k5ImkZ80pi2OVNvmn0/XpPfsvjHqKJ16HArXRrZK1J5vsDw==
    puzzlink: https://puzz.link/p?gokigen/5/5/ic622ccg526c91bk
    tatham: https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/slant.html#5x5:c2b1a222b2c0a21a2b4a11g
    text: |-
      # genre: slant
      # solution-code: row 3
      . . . 2 . .
      1 . 2 2 2 .
      . 2 . . . 0
      . 2 1 . 2 .
      . 4 . 1 1 .
      . . . . . .
slitherlink:
  answer: '{"h":["101110","010001","011101","010100","010101","100100","000111"],"v":["1110010","1000001","1100110","1011010","1100101","0001001"]}'
  files:
    pzprv3: "pzprv3.1\nslither\n6\n6\n. 3 . . 2 2 \n. 2 . 1 . . \n2 3 1 . . . \n. . . 3 1 2 \n. . 0 .\
      \ 1 . \n1 0 . . 1 . \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0\
      \ 0 0 0 0 \n0 0 0 0 0 0 0 \n0 0 0 0 0 0 0 \n0 0 0 0 0 0 0 \n0 0 0 0 0 0 0 \n0 0 0 0 0 0 0 \n0 0\
      \ 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0\
      \ \n0 0 0 0 0 0 \n"
    pzl: |
      type: slitherlink
      puzzle: |
        .3..22
        .2.1..
        231...
        ...312
        ..0.1.
        10..1.
      code:
        cell_rows_bottom: [4]
    yaml: |
      genre: slitherlink
      grid: |
        . 3 . . 2 2
        . 2 . 1 . .
        2 3 1 . . .
        . . . 3 1 2
        . . 0 . 1 .
        1 0 . . 1 .
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0AOALAJwDGA7AKyGG64kCMxauIANCIwDYcDKYAXmhgA2fGwC2aAC4BDCNJkxQCAK4dMMEACkA9mAB2AAj1owcABYAjbcqR64BiNskYWB6cQTasB7QgfaAdz1XSW0DMWkAazQfYwNiDi80CANE7WQAOgAdPToMgwAVMxi05CM0ADc0PwsEaT1iYpc3PRTjKr8PLwxMHz8JKQwDMGc0DgAzbL0AJnyAQSNlMQtq+Os9ZwNJYoMMSF7tceHNzg4ts3lzku10gxU9IelEuynubQ5lSTBtQ2JtCDQ0DugQMswMAHEwFUrqk0HZtj4jmh3GY7spDId4mMOEN9HsATDSq59H0AQhXL4DAAGYZHbbVGJgIZ6H5oKY5RAodBYIFwOHoAC8GA4I2KCBFekirBAchk2BUErgGhZcUczmlLM8AT+HBgkhUaHEGDgFSekA03GUjkiygACrJ4vUWZJ4sViJEYfUMAFVqFzkyDMhlHw+GoMiAAL5sU4YGAAbTjwCjSZYKbTyYjAF0WImM6m8+ns7n8yX0%2Fmi2XKxmKwXa+Wc1XS9Xs+xpHzY9A4y2JepO6AAtIAJ623QbDsJqksKlFydCTMtnW+DQAYnGa%2FX0u2YHdxiwMFmk5AMgQfMkGlO2E5EFjyZAA+Ho%2FVnbjdCnRdfc4X7yXsFX67Xm5mNukS7h2B5sMep7ntil5INekapneQ4jvoT4JtMb45hhn7Rt+CArv+AEQUBO6YGBGSHpBUjQVwsGQDeiH3ihY7xnGADMmHsSwOHsHhBGEYBwGgfuFEQdIJ7UbAF5Xgx%2FbIY+45xqI045qIPGLvhv6EeMgmkXu0DgUe4lQVJMEyQhckPqhinkJxtnqXxWkCcRQlkSJlHGZJ7BmXBslIVZLHPkInHBQ5iSaSAf7%2FrpIFuQZolGRJZ6mbR5m3kxCmsZOKlxsF05fuF%2FHRS5enkR5SU0RwdHwel8nWVlLB0EWwVNQVP6RdpMXCfF5Umd5qW+RZ%2FnMWhcaTtMzUsBNbURVFG4lbF+mGVRyX9VVaWMXVgUTiwbGTXtM1FfNR4kYtZViRVKXrYNtUBaNk74JNj2HU5xUna5S0JStlXVX5GX1c+k7kJNwMvR1znvaV7kXX10k3Ztd2KbOk1he1c1EZDZ3Q4lsM+fRQ1QLAACy2DkHk0wGIQQgUQAMtgdCzLglPU1SJPTNTFO4KQtP04zzM8+zGQU3QVLkBR0oaSuVLSzLXVxXkh7jGAXBSzL0sY7K0jYOMvhiBo4lagY2BUhk5AGHkZsm0I1IZPg1Kbp5q3aB0HBDtKmvyu8ghSf8ghZmwzvVK7g7jqAjAbNU8bZS2ASQNsMAm3QoggMUphmMlifJ546IAoT+rKIaIAWO4kSIOsEAAMKOZFavqzpt7h5Ikedq+Kl3nHZgJxkSdsKn5gZ93Wfl8keoGmwxfumXOdV4Vv611SAEN3CTeaXGGFt7HEDx9Ame9yY%2Fddz3IDZ60I%2FQPnhcT6XJ+V9Xy7z4viGN83XEbx3h%2FJ336cf2wN9nxf48S5T1aDPNGD965P2Xi%2FZSMd3470HnvNOA8j5%2FzzmPIuQCb6gNmuAoaz9V62TflvTu8Cj5f2QUPHO%2F90FX2AbfWeNda6PzDlA1eeVYHEJ%2Finfe39SGUNPmggugDJ5YLvrgpeEdV6TiamwTe29d7cKQVw1Bo8hEYJEeXbBqs1bMO8pI+Mr4ZHt04XwxBB9THH2HoIy+mDNFiKYRAlh+jOwYSMXIkhCjyHKKsaomxGjp72J0Y4vRK94wcTcXAzxPCKG%2Fx8efGhtiAkMPvg4vBrD4yiAiSYqJSiLEqPiWo2hojkniMgc4uMtksnyIQYo8xCj8kAPUdfOxJTUkSNCZ2FqHDqlkOid4qh1jhHNKSWAtpZSOljSmt0jxNSvF5LiY0opLTRlBLSeU18E1ZGRNmX0+ZAzfFDLoVoueYynETIwps4xPTP67PqQshJ%2FiQGBJlro%2FBYSplbOyTs3Jdz9kFL8cMp5rTVntOgR8q5Mzek%2FJqQ0h5gL6ErJecEt5nZbKXPcVwuZvyBEHKaUc55dc1kTOCui7ZUK6kwvuYUxJQLEWEtBVI3a0zMW3MpX8xZNKEU4NOSEl+r49qfOuWY3h2Lc64qWSM7lILxkvwwgKiFLLoUoKpQC%2FFwKkVEpfhxeVGKLFYrZTi%2F5hzil0oXsi9JnZRA6rJTcpV%2FCxVGrxSaqVGqGXxlstar55KRUGodRyx5XLtGuplWwplgrIW2opcq9lcK1WmteRayZj1w2Kqjfa6h1KA3HMYdKs5fKWDJoVXq1l0bDX+vhdmlJubeWrwwoW3VOS02xJjZmitBKzWatXhxetNrhUxMsS21Vzqg30pDRkgtzLi12ubWW2Nw6TnVpRRUidKap1NoHbO1tcaXWjrzaGntXrI0+tLX6udyyd0drdZ2IGk7G3HvTYMp156R2XrHS3FgwNV13v7bCrd86c3Br3fGDCn6i3fv6Zuodz6F2AZre80DDbvnrt%2FVByVL6E3lNEAh3ttT70ztPX+6DAHd1wdRR+29SG8MboI6h2lF6MPEvI1+yjP6VXGqI1W2DS7kbMe9axwd7G0MwZI0uj8FG+MQZo4Juj6HzXlOwuJo9%2FHIPScDcJ19QHOwcTnLxpTkmM20bU8RjTpGlLcUU32%2FTj6JUyfUwxl+9kLO4eU1Jp9QnjP2dDTpsDLGrPis5ZW0pmmxqm0aqbW9lmd4QTQAAD1WmxaUOsNi8AEDANi3Ngq8XVdLaUGB9TaGiMqVkuX8vRGwA2mGXlA7ijdmwD2ng1DKiWCsfCV6Qu2XwOFr9kXKKxdWtMRLPxJApe9uljImXJbqZK54QrsAVSCDYHlmbaByuRMq07F2tWZTyC1g172IA9DNcjm1k2tkxbYeyT16LcWNADbYEl4b%2FBRsZdwtlqk02Cv7fmx9srFWcZVc24Od2O3PaNbm0d1rb6XyhYthF5zCdrv9cG8lp7aWXtZdNT9r7xXFulZW3976sBqvB2B3KPbTXljHahxbXaXWwNXaPH1jQdBkePdS9AMbE321Y6K8YLHq3Lv%2FY20HLb9WvYU5a524DoXTtw6xYj27rORto%2FG69zHuPlu84WyAJbn2BfyPWxoYnouQfk%2FB5TyHwXZiVLp39+XjObuwAS%2FdobyuOfo8m8Znnc2cc67x%2FrjxhuieA9J7t8X5vJdtet1NW3a34dRYd6tFnLuUfs852ri93uDu+9179uPhOQDG6B3V034eDsQ6l1p0LbFY+C%2Ft03R3IBncgAe279PGPM8a8+1r%2FnBPHZG5DyXsnZfDsW8r+xULnWLsG%2Fj71xvyeW+u9R+71XHeX1Z++13vPguC9F9D6Dr7Fe2s17O7Xmf9emewDu4v1Pz3V+e84zlrf2O+fP4DwjoXA+RfF+28PsH5ex82sp8Y9p9A9Z8FdYB3sU82c78uc3sN8c9%2Fc+9LpC9B9f8w9%2F9R9I8odgCp85dbkICQAF9W9l928H954EDX8%2Fdlt38E9d80CxdMCj8odzspwz8wCL958ldSCPdudn8e839kC+o98h8MDD9ACWCYd2CP9ODVooCb8YCVc4D1dqDu8fcqDc98d89+9g9v998zcADsDgtWC8DutwDE9mduC09eD4D+D1DtdNDaDeoAc9DRCD8JdjtMwIwgA=?setting-toolpen=1
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VPBitswEL37K4QgNxEcO3GyuS1tU+ilh+zNhCLbY1tEllLJ3mRZst/eGTnspoa99FZkwejpvafxaOR/D9KBWItMpBsRiwWONF6KJMtwPoQZ38aT6jVsmXgc+tY6DMQPqwwzoJq2sINTpmGV7f0s+cJk6az3zDpEzoaQ3rJOHoFZA6zU1kPFtLWn+Sz5upizpxbCEt2ewbHCSVO2MFqZ6oYGTwiuHUDvmeo96Joskjl7ZGboCqLZweBmj5ZeVcSviclK0BpR2YetcJobjGdSW9OQyd7qoVfWoEOFP+rsmaHvd/UMowJM07fkBrJsSUsxuWImho56N6a8sTTWVeAoxoxjpmrad8CUZwbLQEfi1zhVnRx4v2UNGAezZOe1IqZW5ih+7nailtpDlMfhguJDlPOUC77AmfDDGy9tVyj+lnOoGrhwkR6iV+4HV8sS+Pb1KvhYGYx5kvFtkC/I4IAODwQkH0AaT4H1FAiSxQewnDKWm8kpy6kkW0wYWTJlpBPTdZDEd0A6kWziKTCVbJZ/Md5Lsx/r5F+6wmqqU7pC4kpw6bANfu25SIiMN3KrKEXfxvAstR6jUja37Qo09HBHOiqtwRHBozFm4sPLq53sYAToxjs7xsYWgy7ukZDHTVopByU16rg8Wf3SjItrFOXJKrzicWT/HmObYR9dI37hYeapSKi1wiL+tMM+Lel/Ub4L/XGOBqU1tVZlzw/RHw==
    puzzlink: https://puzz.link/p?slither/6/6/gd277b23bj31c561ab
    tatham: https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/loopy.html#6x6t0:a3b22a2a1b231f312b0a1a10b1a
    text: |-
      # genre: slitherlink
      # solution-code: row 2
      6x6
      . 3 . . 2 2
      . 2 . 1 . .
      2 3 1 . . .
      . . . 3 1 2
      . . 0 . 1 .
      1 0 . . 1 .
smullyanic-dynasty:
  answer: '["....#","#....","...#.","..#..","#..#."]'
  files:
    pzprv3: "pzprv3\nsmullyan\n5\n5\n1 1 0 1 3 \n3 1 1 2 2 \n1 2 2 1 1 \n1 2 1 3 2 \n3 2 2 3 1 \n. . .\
      \ . . \n. . . . . \n. . . . . \n. . . . . \n. . . . . \n"
    yaml: |
      genre: smullyanic-dynasty
      grid: |
        1 1 0 1 3
        3 1 1 2 2
        1 2 2 1 1
        1 2 1 3 2
        3 2 2 3 1
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0BWAjGgMwCGALAMYAcAbFRBQJwBGATESADQgVoA2fAMpgAXmhg0y3ALZoALiQgkFMUAgCufTDBABRAG5oEATwAEvAabAZTJUwGsAdmDgALOZ1MB3VwHtTcvx8NnKuaAEaoZ6+CLYOjiSGnj7+fGCYAHSmgq6K4aHhTomZADqO+FkAKl7+RYY2jmiGsRi56HEYkGieob7qbgFhZtIkZnJ9FK62cnEUMY0IGWWsVWHxLu42AGYx0qa+jbboJJ4AVr5gjRCmnRD5%2FrdoS45EWQCC5kGAmAQ2EL4jlysITWFj4VjkGH4W1sjmuBU+AmBygCEymYA85nmRhslwofHUdwg73WbjkP1MjnU0mYRiBg3Cc3UjhmvmhdUwVkc4N+%2FxIl2J7PJlOptOsMOMoUucFMzHUM1CyMZzM8gJ8YEm9PixUxTIhKN8z0EvnxcjAB0xd2gpgQvi8phWpgA4mBDJqtI44KF9tC0CQNRouaybrlCQjgirAwg7ghorEAAxWaEFdpixwHJ5lMqIFDoLBWuBoRzoAC8GGkmj4xhIzgo2AgxgSGDkxi4ICUCmwGjSHp0GGNkFMWwQJFkrbTNq8cz4MDkGm6IGkGDg+hIaSgsEEBN89nUAAVFOZq2mZpM0BR7JrqxgvLTxoMxch1CIRFoMiAAL7cUEYGAAbV%2FwCfoBnDAaB74ALqcABQEwSBMGQdBcFIWBCFgch8FQWhWEQZBPAkAWP7QL+uHdtoRGgF4oy7hczKEf+cacLgCG4IxzGcHGCEMRxUEMUxuFTjEOgAMRxqJYmtpK56NFgMBkBkDEgAoCAFnIOigtg2YQD+QFtjoACyeAVKwpiMDQ8kADLYPgKxUCZZlxgZrBmcZVAAOwWVZNl2R5TkZMZ+Bxrg8mtgJCDCWJ4ncJJTiYIRFQKVsYACOFEVxlsWytu2JDYDsCDSDoJAIBOpjYHGGS4KYFQVWVNCmGVZB1RJhUqTovjNHwoyZco2U2loam+HcH64W1RgdcYdGgLwzJGH+ZUsXNuFeJAoQwApYQbKp0AKYEAAem0gPgrY7MywhiDARDuTQX7GoJsAialrZNja9jiLAaaNI9s7bmg2BLRAK1bVFzXyK17WddwWWdsar0gMKNJhTpU2BGFRFzZwVWLctrirdw62kjjiloHtOiHdwx1yKdr0XRkV08DdKMgPdEWfc9MPveI3BPd9v1YwTSktbAI0IGNXUdr1bNUvDH4gTwhbI7N5WcCsTHcH9ANrWgG180T+1xkdBwU6IVOXddfC3YzqV65zX0vTo7Ms9zavY4DinA%2FtQsixD3VQ31b2SzNiNyzNqOK68KsgE7BN4+42vE7ApMgOTlPnSbdNmwzTORSAXO2296YOy9PP%2Fc721u6Do3g223vi3b%2FsIzLSPB7+aNyeHkcu9Hm3bTrOgcGTBvJ9A1O06FKXM9brN2%2FnE+O7zLv8yDgtgy2Xti9DtcivXk1Byjv5Vex5WY8XUea%2Fj8897AfeJwPRspzTpvm5nokF2z0%2FZzbP3t6XymLyAHuV5DGuftN7S23tNXe+8MaqznhrLW5844HX1idW+Q9U6jzupbF+U8Poz0Ll%2FIGP93bL1Fj1dewCpaB3AX+feysj7q1xqfGO8D9oJyTig4eD8M6YNwa%2FHB79WZF3oa7Qh5dhYAOrmQ2GddQGyyoURfeYc6ElwYXA7uCDWBIMNmdVB9806P24fw762COaGLwTAghAs%2F7ENXqQ32UiQGUPlvIxWrclEn1UVFC+IANH92QdojheiuEPR4cYl+gjlHCMsf%2FFeVc152LhgHBuO8%2FzKwPm3cxIBO6xxYZoweAT0EW2CaY3hJic6fwyQvIhFcYmAMkQkresinG%2FlSVAiOGSsnMJ0D46+fjja6IKU%2FK2xTQk8PCXzMuS9qkkJ9hLBxSS5HNMVrQ6Bx8O6MK7p49RuT2FoPpmPLOZSRnFLGfPCZVipk2JmRvCh8ymmpMUSsoRHS1E5N8VovpI89kYKKYcvOfCyknO%2FlE6xsTbGzJuWAu5LjD6PIic8zZryenvLvp89O+zn4hL+aUj+gKLG%2F2idMoB9iIWNKbmHNJbi1keMJgg1hN9%2FG7LRd88ewysVhPwZE%2FFILanxOkY4slitWkcvhTS%2Fa3S2EMv6V8wpLLfmwzfgCjllTRGe1BVc8hiTIUCpYsstpqzYFnxeSTbZkrUX6J+R%2FI5iqKlnIJZcol9SZGN13uSh5eqnnrOyb3E1HzOHoqGXK+2oylW2u5RI3lcytUuuhek%2FVKjDUIq6T6lFfrmUHMtWy4NNqRGTLETU8N4LNWkt3q3ClsL3EJtFd6t5eTGXmtlRm+V%2FycUhpzecvNhK6l8tuU3UtQr2mes6bAcV9LfWBP9VgzNxzW3AouWqh13ao1%2FlLbq4Vg6jXDuTTos1QSG2TyndauNnKqkdvtV2yNxbl2hxhe6uF67E2Xy3fk6VgzJ1NuxQImdXK508sLQ051V6WKuPLVSytu1EUSrHQMgxgaFUtuzbO0987z0UPAu+IAA
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VTNbtswDL77KQQBvWmBY8dukVuxtTvukN6CYFBs2dYqS50kNzWKFnuNvd6eZKSU9EdAgV0HRwj1ifz4kZTtfk7cClazipUXLGdLeIq6ZkVxwcrlKqz8+NxIr8SasMvJD8aCwa7uhZ1JI5Qi0hFObrXsB39WfCaHwRAPuCN+EMRbCEHY2ODF78XJSUnhFmQz8FYE13DoFmfFl+WC3BzMESBaQC7iBlALFE62gQGETP2AgTMZ+Uy8mZqBcA8ujbFaWCQqgCgwozhHOmNHYjTQWMGR5IeRWrSBEwjCP4aVC3IZavvz67cjrRm51FgmqowleydUR7huXzA8hexRhgydiDockbpRUytaZI1SAq+exj0UduI1k/bEdKeqMaM/JY+RgCeBXM9+kLon+8nH/IEGk0P8YZDN8NraeAbZjMEiN0ZNXhoNcAuzteZAoF1f5X2chhK69wMKEhxY7KTRdjitNhZ8zGJsK+xxwjmRHUbDpECdhlZjJvj1VrZ3Vji3Jr3QFiZ47cZJqZlr2XxqZ82dn9m362vWceVEts3Djcx32ZYuKaMFrCXdPVM32Y43gj5vKWUXu+zxBVk/PjEaWwM2LUq6DrHLEAkUqxSoEMjfAHXqcY5A+QqUZQqkpGWVAoG0eAOcJ8AqVbpapR5VCqRKV+cJUKWkVUpapUqrOimuSpXWafl1SlqnSuuUtH6v9GVmmzhAN497o3CAZQGOFaPcwtX8vqGsQGcFL2z0ROsqmgeuVLQa3h+PW6EEfIZenW6lUsKigwNiUOLCB7CzfBQRwIs7mmhrs5/U/i0SdBxDW2lFgy9P3N4ZNfdx85Rl26IMH1N86n+z4JrDVX7K6AMNa1uygpW7LGzyDy/5h837Lxr1gBVvgaAxulOy8XSX/QU=
    puzzlink: https://pzprxs.vercel.app/p?smullyan/5/5/1101331122122111213232231
    text: |-
      # genre: smullyanic-dynasty
      # solution-code: row 2
      5x5
      1 1 0 1 3
      3 1 1 2 2
      1 2 2 1 1
      1 2 1 3 2
      3 2 2 3 1
star-battle:
  answer: '[".#....","....#.","#.....","...#..",".....#","..#..."]'
  files:
    pzprv3: "pzprv3\nstarbattle\n6\n6\n1\n6\n0 1 1 2 2 3 \n0 0 0 2 2 3 \n0 0 4 5 2 3 \n0 4 4 5 3 3 \n\
      0 4 4 4 4 3 \n0 0 4 4 4 4 \n. . . . . . \n. . . . . . \n. . . . . . \n. . . . . . \n. . . . . .\
      \ \n. . . . . . \n"
    pzl: |
      type: starbattle
      puzzle:
        stars: 1
        grid: |
          abbccd
          aaaccd
          aaefcd
          aeefdd
          aeeeed
          aaeeee
      code:
        cell_rows_bottom: [4]
    yaml: |
      genre: star-battle
      size: 6
      stars: '1'
      regions: |
        A B B C C D
        A A A C C D
        A A E F C D
        A E E F D D
        A E E E E D
        A A E E E E
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0BjARgGYRpqEDMA7AKy4BMALIbgGwgA0IuaANjwMpgAXmhgsGnALZoALgEMIc+TFAIArj0wwQABR5zuAAgzyEGQ2AB2xgPbTDNwoZkALNIe58M7Q0sOSbEwdLdytDNAMXADoAHUsARijDAFFIwwQbAHcfXBseNUlrOUsIBzUZHis0UvQ4MBtrFzyIc1d3SwL8NAQHJxM5M2MmzKL8GwA3dzbDREhYyzokgBVMm2NTcxDJnpkbNVwXH0sbGXDJotO5DxsEEIR5%2Fjzy+utckmh0rMNFwwBxMEmzjchmQ+iMjnCaX6CBye0sMmqhkIGUkQPcmkIpxuaOcNmQ8ziswgqEwGA+cDQlnQAF5odh8EoKqJOIp5Nh1JVLHBtBg8pAkQg5NIOCBjhlMrkeDAZOo0FIMHBxnJKlBYPw1BAbABrNQ6BQeYrHU4HNC4LU44oYTLdXFAsDmZBqIRCTRREAAX04nh4GBgAG0%2FcBPUH2CGw8H3QBddiBiOhuPh6Ox+Mp8PxpNpzMRjMJ3PpmNZ1PZ6NcOQU33QP0lzlaSugTJyACeOhsVhkFYDAAZ2Cwkywe332J2k93hzHu72S5KbtoAMSdheLkWuMBmkJYGAMKLdkCmCkybTe7BE33BkCqkAAWXI1EWncM2GoW4YABkb5QouQH+QAJxROhvpQ5Cft+AAcUQ%2Fm+LCdlE1APnQf4AeQLDUP+D7xMBkE3ne8HAZ2b7kOBoHoZhb4MMBcHYAh%2F4ETBlBgRBZEsFE9HYL+NHYduD5PlEDAitOCDaMcITLi4q5auuFY7oQYB8HOi6LoQhAiqycjYIQNySDypiGKhlEwXBdGGEZnbLgM+7aBM3T6I2KlKGpGSaDyjaSGMUpng2zatvCHZ+t28RJvE7ABVOeQzrA84KaZnArmupKbtuMXmbIlnbDZdlso5oiwA2ckeU2LZtr53bkIF7ClaFPDhSAkUKaJ4mSQlO57ilsBWQg6UsvZ7J5NlIC5e5ob9QV3ntv6fnsNQZVTZV1W1UuMViXFG7QFuzXJQebVpU2GUOb12gDR6Q2eYVPnjUFpUxnQ5WRrNgkRVF0W7ktEnxatiW7htqXWTtXWZftOXKoN9YjUV52TUm10zV6YX3TVj31ctFZrUlCAWVtP22X9e1OYDeXHaDZ2Vn6110Em5DsGTd3yVFiOvStKOfWjrUgO1nXnt1WUHUDR0g15YPE9dl1+hTFUw1VcPzQudONe963M5trPbVjHP%2Fbjw343zp1jYL7AMOTeu3eLc0I4tDVvYzLWK2zv2qzjfWHfl%2FNEwGUMG9DXCwzTdVm0jTWo+jSuY7tPXq47BPOzrAYUwFMYSCFxuS6bz3mwzH1W99HW26pocOzzTva75otJhIYuexL3sLSnftywHLM2yrOdc3jwPDZHReG3HhvUw9tO+%2FTyPp19GNZ43nMAxrrcnaNvnx0m1DBUb5cm331cD%2F7TOBw3IfN5PvNt4X40SFNMYLx7AmV9L%2Fey5bw9B6PO8T+HWsz+NC9kzG%2FZU4nl9PbF6+103vXZWj8w75wjofYmQVY5+iCt%2FZeSdV7%2FxvkPBWmd2ZNyfuAl+AsAxwLKmXC+vcfZrxQfLLeIDsa525prA+r9dYfxJjdHu8MkEvTIXXa2lC7bUJbvvaeuCmHC2uvrFhUs%2F7sItqgihwcqG72fnQwRMcDbwKIawkhyCpHkOAbInh8jsGKJdiLTuxjz5e2IVXTRadtFcN0ZgsBtCBFGNLiXbuP8LFX1IVozh6Ds7jwcVPQmUc%2FQSH1l3MxFcPESNToPGxvix5qzzo4oJvkF4wPfkvNR4iZbeKAbYh+cisHJPbm%2FCGp8BxiOTlY2JPiR4YP8Uk1uF5LyPkSHQQwP5mL4WwPERYxFOnbhaXQZi7TQIfm6b0qI%2FSukvioiMww8ROyoSelkqpkiVqJGkrJKUUSlIhw0ggLSsABjigfAZBZsFjJRBYFchgxkzJoLqX4xJh4bAkA9CWBuHZQDcHhN0f02ADJ61giWTIkBXAwB3G4MAcAXCbWamgAAHoreIIoNLwkECIGAVBrnuPUVXEwGQtR9WEsyEAhLtRoGwGCiAELoBxKeQk+2QlOj%2FKjO6IAA===
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=zVNNj9sgEL37VyCk3GhkcOKP3Kp202MrZW9RVGEbJ1YxpIA3u1plf3uHj7Q5dE+9VBjpMX4z82YY7M+ZG0EqWEVNckJhFfkq7DL33209jk6KDSIfZ3fSBgD5JnknkHXcWDQqZPUkkB6QOwnUCSntgn1C3KFJW4e0Ep4jeHdaLthnukQPAJHRF8/qtJwnhbjqkZ6dHJXokRHHUSt00rK3Iaaap1YYnyGmtCd9AZ9WP4nw/2jG3sdmS/R40YmkxBP4OD13J59IaYfAorwuDmmNEsb77ECA8+k63UORIAtBmC9jCn0OlUJmrz9Ejqpn5UDpYPQUaFIMUKkJ2OmzDwyf13U2wtoNOgplxIJtfYQPLXfQUfJ1uyUDl1ZkexouID9ke0wxwQw2xYc33OmpHfHbHns/MOJD9ortbAZQhTevV4JjbwBj1uBNcKfB+fe/XSTal6nV0hOLHIiMpJjsQPCqBMuaYG6g/u87bwQPfxvR16MH70pXJaHrCm/Ana5qwE3Ea9Bf0oQbQqs84hLGqmIJg71O9gr4deJXwKkTp2KAi4SB3yR+DZwmcWrgNInT5ITlKU6zArwOmOWMMJo46wp01gnfaS7vdHo9Ff2T96azvtPT3OctAK9SLgp5WcJrwNBNBl27cClj/zp+TJ3shRRO3PoJhh+jlMJ4goU7gLuw4V0Ohk8iGmCmzKQjVrqdZXtvCVeWXPvRiM4PczyetXw5xsM1y/ZFGd54XP+AYUhhCq8ZfsZh7wvCSHHIwiF/dz7fnce/Ttr/1r5nX/EeAnRaDXLsHLzEXw==
    puzzlink: https://puzz.link/p?starbattle/6/6/1/l5fmh8c328ch
    text: |-
      # genre: star-battle
      # solution-code: row 2
      6x6
      A B B C C D
      A A A C C D
      A A E F C D
      A E E F D D
      A E E E E D
      A A E E E E
      # stars: 1
sudoku:
  answer: '[[7,1,3,9,4,8,5,6,2],[2,6,4,3,5,1,7,9,8],[9,5,8,2,6,7,4,1,3],[6,8,2,1,7,3,9,5,4],[4,9,7,5,8,6,3,2,1],[1,3,5,4,9,2,6,8,7],[8,7,9,6,2,4,1,3,5],[5,4,1,8,3,9,2,7,6],[3,2,6,7,1,5,8,4,9]]'
  files:
    opensudoku: |
      <?xml version="1.0" encoding="UTF-8"?>
      <opensudoku>
        <name>Untitled</name>
        <game data="010008000060301000008060400680003054400506001130400087009020100000809070000700040"/>
      </opensudoku>
    ipuz: |
      {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/sudoku#1"],
        "origin": "gridpress",
        "charset": "123456789",
        "boxes": true,
        "puzzle": [
          [0, 1, 0, 0, 0, 8, 0, 0, 0],
          [0, 6, 0, 3, 0, 1, 0, 0, 0],
          [0, 0, 8, 0, 6, 0, 4, 0, 0],
          [6, 8, 0, 0, 0, 3, 0, 5, 4],
          [4, 0, 0, 5, 0, 6, 0, 0, 1],
          [1, 3, 0, 4, 0, 0, 0, 8, 7],
          [0, 0, 9, 0, 2, 0, 1, 0, 0],
          [0, 0, 0, 8, 0, 9, 0, 7, 0],
          [0, 0, 0, 7, 0, 0, 0, 4, 0]
        ]
      }
    pzprv3: "pzprv3\nsudoku\n9\n. 1 . . . 8 . . . \n. 6 . 3 . 1 . . . \n. . 8 . 6 . 4 . . \n6 8 . . .\
      \ 3 . 5 4 \n4 . . 5 . 6 . . 1 \n1 3 . 4 . . . 8 7 \n. . 9 . 2 . 1 . . \n. . . 8 . 9 . 7 . \n. .\
      \ . 7 . . . 4 . \n. . . . . . . . . \n. . . . . . . . . \n. . . . . . . . . \n. . . . . . . . .\
      \ \n. . . . . . . . . \n. . . . . . . . . \n. . . . . . . . . \n. . . . . . . . . \n. . . . . .\
      \ . . . \n"
    pzl: |
      type: sudoku
      puzzle: |
        .1...8...
        .6.3.1...
        ..8.6.4..
        68...3.54
        4..5.6..1
        13.4...87
        ..9.2.1..
        ...8.9.7.
        ...7...4.
      code:
        cell_rows_bottom: [7]
    yaml: |
      genre: sudoku
      grid: |
        . 1 . . . 8 . . .
        . 6 . 3 . 1 . . .
        . . 8 . 6 . 4 . .
        6 8 . . . 3 . 5 4
        4 . . 5 . 6 . . 1
        1 3 . 4 . . . 8 7
        . . 9 . 2 . 1 . .
        . . . 8 . 9 . 7 .
        . . . 7 . . . 4 .
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0AjCALAQMYCGADOQJxUQAcArOQOwBsIANCMWgDa8BlMAC80MVgS4BbNABdSEUvJigEAV16YYIAOpJZaAASlDEMHDCzDAMwQB7KYYCMh2XcNVDYAHaG0ANzQEAE9DHn4AOgAdbycIwwA5dzMLK3RkNCUML18TewB3QzsEMLteNSlvaO8AJnik03NLQ3TM2WyfY187NVleHzQIQ1w7AA9qgTLesDtfYjsINGgWu0K6wwBxMEDXAAsjFMsO7oRFhA5DTWsrNxbzXati01XvfNJT6pjEFHQsZbg0N50ABeDBqCB2ADWak4IEU8mw6n63jg2gwZUgNgQpBkIAAvlxwrwMDAANqk4AE0D+UjlMTQJxUpkcSkskA0ukwOjM1mUgC6HApVPZtLU9NYPJFnOgAGZJRyxTBGSyeXiBUKVWyFfTuZrqaLxfKDTACKr1frpRKtcboLreUbpXK9VLFdAGMLtSa1YKLa7TXqPTb3c7PdArfbrdLGeaXfTlb76U7ebGvQGQza7SnoMxvRrk6GqA7XTUi3GzT7VZHXXbA9LC+npTmVebKwmYE2I%2Fmbf7+QKQOgLLMSdByaTyBxyOrx04pxwauqnBOFxwZ4LF%2FPBTUl5uV+qt%2FP1WOODLZwRZwxlye1xwz9eLzur6St7enxwL4fx6xZ8xZ3Rl1%2Frx%2Fa8%2Fx3ADXyA18%2F0PGVt1JGDVzgud1UkSdBUkBDJA3UkGFgnCEJwg9BUQx8YJfGD71JSRH0kF9JAonDHxwl8cPfIiYLAmCIJgkDKI4MDJAgyQeJwsCcIgnCoKI1hYOkhDpKw5hYMUhDFKwuhYPUhD1MI8lpMfaSX2kijFMfRSX0Uij1MfdSX3U1jdL49VpIg6SeMUsDFIgxSePUsD1Ig9SoL7MgAWHUk+2RLQR1AN5ggABTsHx2jJI8qHVKgODSwUMtQo9cvHNLgrKYptAAYkoCryFhWRdjAYhIW8TBhwICJxxAeQEABWRtCJbBvggElhSgWAAFlsAYOIag8VhWoAGWwJw6joabWrGmoZqmuhmDmhalpW8h5vWiIpqccgGFa2F5l4ErYHKyqqq4Gq6oapqlVarhrDAfgyvu8hrGsWF4VIbBrGKKRtHeApDGwcgIgYZw4cMWHWCRiICCR6r3i67Q7ECBBeFIYJAaUYH7E0HqFjENU8SAA
    fpuzzles: https://www.f-puzzles.com/?load=N4IgzglgXgpiBcBOANCA5gJwgEwQbT2AF9lQA3AQwBsBXOeARlTQjJgDsEAXDOk40v34hKtegA5mrDt14whgwQF1khYaLoIAbFLad4PPovLVN8AMy6ZBuQpNiETdNP2H5xoSrXGRpiVddbHw16HWc9WSMBezMAFgDI92iiLxjQhJso3wd4SXDrNzs7bLNLfMCo9T8EAFYMwtIS+njyxJTVNIQWlgjMpOKQ2vqg6KbtYcrg6sYJ+VSxmda+qpyynoKRlbjZoqmcvPWKpIWAdh3UgemUJYbRwfgAJh29sydDto8Lj0b7g5cPu5XZ6AnJnG6bL7JH7TMHvZbfEHbcGVJQqEC8KgwMAwLgIEAAdSwXBgAAIKCTsBAWFwSQAzDAAewAtiSGCSuAySYgSRB2CSYGwMABPEkAYxgVCoADoADrsBhSkkAOU5lOpJIwMAADjAKFwwDy+eTGQB3EkMjBihm0JnsWXsB6KlUUqkQGmanV6g28sl8hk0LhUXkwbAkgBGDIAHlKQEQgA=
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=zVTLbtswELzrKwgCuREBX5JI34q26a09pEAPhlHIFu0IocWUkvJAkH57lyIdC0xzD2QBw8FyZle73uHP1HhDGCWaCEUoYfBIpuBASSWq+aXp+dmN1qwQ+TSNN84DIL98NxrUoLY7dCPae3dEDI0OadT1yNwb/4R2xtrLC/6FXaLvLgV6c2eacQhBDfLuATmPds5Oxz5E8ncie+Sm0Xa9adHWPYbIa7gzdq6Hyy0kFpTg8rfu3qDxxkSJ+a7zrfEX/DOyZj+GBH13uBmDbese+ofGt0EOfgfftXfeDMMKHUzvzQW/GqbW3U7kx9UV2Td2MMWazt+Jboo1ZphgDi/Dm784RuK/M603xTMwft/sDF49vxDcT8et8YCx4Hg1B7H5JsGiCoQ6E3ImqgWhAiHOREkzjYplGpXINKoyEPJM1HlELTONOrdVs225IFgmquqM0PkVzTNbXWa1MMreMDzLhFGZGTGqsvQZ1YGpFwyb09NLZo7hC4a/cY8dWyoLmevEJi695Bsmdu0159epuI4jMjwdt86GEZFBviS48TDVv68x4SE4TH+MDOhrCOSUEc7gA3KYRCoBq4hZSTjXCSvCQwkBc024FBELDriKWArCyzrhivCKRlzWhNcs4ooClhHX4KuSbw2+Kvkq8NXJV8EioclXw4Zh0Rc4wNEXOCJ4nXBFhEi+Erxk8pXgJZOO5Of8Q84y5SMhB5nykeWiLqhFnuqCWmTKU8I3kac8QVMlTQWaKmkqea4x1KWSpgJNlTRVvagdNNVJE76zTrVoqEWHWqBzD421sYe75pC62RprRnPqKRC3nbXGh4AB5gAmZ5gX9d43RxMJWHD+6CLu3Xay2yUzj0262nbe7MKajMc7Z58O8fBSFGvBSP5UH4uBPQu79KXAj3h+19AgIjbFfKDvbtl3/1v//R99tMY8horXILBz/d52uxFvin8=
    sudokuwiki: https://www.sudokuwiki.org/sudoku.htm?bd=010008000060301000008060400680003054400506001130400087009020100000809070000700040
    puzzlink: https://puzz.link/p?sudoku/9/9/g1i8j6g3g1k8g6g4h68i3g544h5g6h113g4i87h9g2g1k8g9g7j7i4g
    tatham: https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/solo.html#3x3:a1c8d6a3a1e8a6a4b6_8c3a5_4_4b5a6b1_1_3a4c8_7b9a2a1e8a9a7d7c4a
    text: |-
      # genre: sudoku
      # solution-code: row 2
      9x9
      . 1 . . . 8 . . .
      . 6 . 3 . 1 . . .
      . . 8 . 6 . 4 . .
      6 8 . . . 3 . 5 4
      4 . . 5 . 6 . . 1
      1 3 . 4 . . . 8 7
      . . 9 . 2 . 1 . .
      . . . 8 . 9 . 7 .
      . . . 7 . . . 4 .
suguru:
  answer: '[[1,3,2,5,4],[4,5,1,3,1],[2,3,4,2,5],[4,1,5,1,3],[5,2,3,4,2]]'
  files:
    pzprv3: "pzprv3\nsuguru\n5\n5\n0 0 0 1 \n1 0 1 0 \n0 0 1 0 \n0 1 0 0 \n0 0 1 0 \n0 1 1 1 0 \n1 0 0\
      \ 0 0 \n1 1 1 1 1 \n0 0 1 0 0 \n. . . . 4 \n4 5 . . . \n. 3 4 . . \n4 . . . . \n. . 3 . 2 \n. .\
      \ . . . \n. . . . . \n. . . . . \n. . . . . \n. . . . . \n"
    yaml: |
      genre: suguru
      grid: |
        . . . . 4
        4 5 . . .
        . 3 4 . .
        4 . . . .
        . . 3 . 2
      regions: |
        A A A A B
        A C C B B
        C C C B B
        D D E E E
        D D D E E
      solution-code: row 2
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0AjAhgExq4DsJEAxgMxX6kAsIANCJWgDYcDKYAXmhgA2BqwC2aAC74I+aTFAIArh0wwQAdSSS0AAny6IYOGEm6wAO11oAbmgQBPXey4A6ADoWAjK90BRfEoAC10AeyVJDks0CF0EUNCxXSDQjggMXUkgvSMTSQyAM3ikr0zQ83zdCyUxXHswgudODgxmMIt2a0Cg6H04hKTQxqz0PRcW5NT03S82wn0LWOoPC0JfPwBHJXwOQ2NTDItbeslw4LaLULNjqzk+ylCEI4QV7lSIsFCrB4g0XviAO66Na6ADiYDsmWyezyGUsYQQvwQbVUBTMpzixiCZkehlCAIsAPwiJWnkQKHQWF6cDQFnQAF4MEo4EplCwQLJpNhlFELHB1BhUpBdEV8BJ2ZdAQ8ODBJMo0ABfVjjDAwADaauASq1zB1epANh2SkE0AYCoAusxNQajSazbqbRxjTAAKza926i1W%2FWGp0m6jax3O00erWW62+4P2vWhr2a0NB%2F0JyMmwgWy0gdAmL6q6BqjOUfA03PWlXqtUABmYFfDVa8teYhAb1HDsxrGaUFjAWxNcuNrCCkF+Fll8sDZbzleYDFbzBbVtmM6thDn4ZXM47XZ7o%2F7IEHEGHO8VDonGtm9YXjbX1evF7VK6bm+7wb7aAHQ9pR%2FHzRLauoN6tf871EGsrVEYCryfbdoFfd8D0%2FGCxxPH9y3%2FJtANXDClzVUR5xw6dzSgl95Tgw9EONL0QF5NQ81AIkHAABVCSx8nLKsXXDF1mA4q0uNAqd+PYwjlVSR51AAYgrKTpPZLIwEoABrI4sBgBhXCrEBpAQGlJHUcZsHJdIQEDeimJY38q2wxdhLYUSEAk6SZNYOTFOU3M1I0rSdPUUI7AQDh8AcdlOXwblUhNEAiS4YyHVM5iLFYydz1vGzpTE2BJMcitZMHVzMHc9TnOJbzYF8+wAqC1gQrC1R1CimUTMCsyEt%2FWY8JXFsCzshyspy+SlPy1TCs04qpB8vyKuCuRQviWrYHqmK6Ka+LEo1Drw3%2FTqRI4dKQEyxy+rylTTWGryxtKibAqmrlZoihbGsYlbfzQ8NREfbbdv2pzNNygbjo8ortPOkAyv8q6qummq7p2BrYuW8zy1wzjVy6nb7IyrLsuc363KGzzRt0i7yvBjlIduuqYcWyL4Za8tksvd7bLRnqDux%2FrcZO%2FGgcJkHLsq0mbvCinooe5rVrVWZ0IllGPvRvbMcOv6Cq5kreeJ%2FnqvJ+bKdFp66cw6WN1llnvpcpW8cB1XQcmiHBbm6mRbhx6EcnFd+JXetUc+hW2aO5XLeB62Sc1oXtcdpbndpyd%2F34oDUu6jHet983OYDnmg41snQ4d2GI7F57mDvF6vblr6pMVjmAZG7nxvV66Zuz+6nfz1Crwwrame9pOfvZwbU+rq2+frqHhdz6nI%2FFzaNoIkuTfL5PK9Ogna7BzO7eh8Px5b6OCIwjjZ8T1me79i2B8DofbYb+2m7zvXJze16Zc70ufePlOq7O9OL4Fq+N7HqBYAAFlsAuh8PMAAnEIdSAAZbAXg1gAA5dCQPUsAwgUD5gINIDAuBiDkFQIrLA9Brh5heArC6dS7I0ov27mbDmPgNIFDANFQ+0kCgFGHgUR4Yh1DEkBLobAFZXAuhmMI3QQihDiNcAwcRsll5E1XsPLWtlfjGXNAqIAA===
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=zVNNi9swEL37VwhBbmKJJNu7za20mx57SKEHE4pjj22xirSV5c2GZfe3d8Z2NiF0ocfiCJ5e5r358Lj/PZQBRC4yoe/EUkh8VJ4Lpe6Elul4lvPzw0QLKyY+D7HzAYH4GUwEVrLatCYy4xg8QTiyCqy9Waiv8obdl1XH/BCtcVCz4P2edd7WPYsdTLKeNQFZyaJndHPDfgeB+Wa06RfqC/OuAgbotMJcowf+G7sAMMXMlpJiFStdzTSlV5ge27OnPI6qwzRD1VGk85HqdayMaFv54CCQbOPtEI13SNXYbvAHhk7fzBNcFo3N+lBDICcLTaTyg2m7iDSr/cEdylCTHf7aYOrHAH2/Yi24AAu17od2CIP4vl6LprQ9JMVynP5ymxRccsEVHsm3b7wfav8w8LeR/rRNXpAJTVkBX728Cj6NCzFXt3xV8JSjCykF1/qaSInIzkQ6EvqCyK4k2bVHnl1J8jGtOhHvJW2m+vrjfuct1acVBmaClwFH+mvDhaJgWowpktA9BcplLqTM+Uqho9RCKj3jDHE2YYVYz1inQlIrhFPks+yslTOPe4z6s8/JX6mzv0asTxi1Oj37v+eivLNWY536ds5LNVAMdnIorZ16qsp27q4GCxFOPSLxYKyFQAE9zgUH2Y+fYhPKPUwEblvY+wk7vxvs7pIZxzhLaxOgop2dro/eHtvp8pokhdLjZ01P/m8IlxAX7TXhz3w8hRZK6G0yXpYfruCH7/6v7/l/G9QzdVygQeVdY00V+Tb5Aw==
    puzzlink: https://puzz.link/p?suguru/5/5/38i2egv4j445j34h4l3g2
    text: |-
      # genre: suguru
      # solution-code: row 2
      5x5
      . . . . 4
      4 5 . . .
      . 3 4 . .
      4 . . . .
      . . 3 . 2
      # regions:
        1 1 1 1 2
        1 3 3 2 2
        3 3 3 2 2
        4 4 5 5 5
        4 4 4 5 5
tapa:
  answer: '[".###.#","#..###","####.#","...##.","###.##","#.###."]'
  files:
    pzprv3: "pzprv3\ntapa\n6\n6\n1,1 . . . 5 . \n. . 7 . . . \n. . . . 7 . \n. 3,3 . . . . \n. . . 7 .\
      \ . \n. 5 . . . 3 \n"
    pzl: |
      type: tapa
      puzzle:
        grid: |
          a...b.
          ..c...
          ....c.
          .d....
          ...c..
          .b...e
        clues:
          a: [1, 1]
          b: [5]
          c: [7]
          d: [3, 3]
          e: [3]
      code:
        cell_rows_bottom: [3]
    yaml: |
      genre: tapa
      grid: |
        11  .  .  .  5  .
         .  .  7  .  .  .
         .  .  .  .  7  .
         . 33  .  .  .  .
         .  .  .  7  .  .
         .  5  .  .  .  3
      solution-code: row 3
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0BDAzAGwBGAZmgAwQQAcATKQKzEQDsIANCAMZoA2fAMpgAXmhiEALFwC2aAC64IuRTFAIArn0wwQggBZK0AAgwB7OcbOlj8%2FSd4CMts8Zm4A1idzGA7rgEAOgAdADsARkDjAEFjRz4%2FMDtjH24+DRMwZ1C0ADc0BFNDCDQIENC6KNi0jOM4MHznOxNtULg7Z2tbe2NNUM6bDGLSuP4+ZzBQ7pMkNqsbeOdcBDMNUIhjJI5NqdxQgE8rBBKEKvljbVwMc7Mc4zWhow34i7BMY2IFXzQ0KflfVx9DDlfBRAAqPUeJWeY2cpDMCBkVju%2FgE2wAVmZJiMMJATPJXLiSuVJFEAHKuYh8MzcDzzWwAj6Hf6uRabJYCIpPcqCMzpeRgW5xMwlaC9My+Yyg4wAcQa+J6rXa+npaFw3BVfXpUJGi22kyOJ22COMFE2Nma6HZxlCtzQ5TCiBQ6CwYrgv3QAF5FMhcJwQMpFNhNHxJnBdOZQxtSAhcHJ%2FbaVr5uHyYPJNGhZBg4LkApBdIINBAzB4NAAFJRxPa284atC06YpfrfQoE7pZYzIDQiETaQIgAC+XEWMAA2qPgEPJxxp7OpwOALocCfzmerudLldr7dzteb3cH+f79cnvfLw87o9Lni4d0YMfX0M5e%2FQCcgfz7MtY0LyF%2FjigcIQm6EIBwEcBQm4ARBy4AUB14ptSCC6AAxBQaHof6dhgLSz4vqSAEgIoCDuvIujxNgToQPeU4BroACy2CMJEdDGOEhAUIEFAADLYOElQ0Kx7GcQxdCEIELHhExnE8XxgQCWxHHcdgoniYJACcnH+ghCIoehGFcFhOGYC+kQEaQYACLpekUKQpD+oGuDYPCiK6MsSbGNgHGMMYlTeRxhCmoEkimphywkboZj5AgfC4Ps9kqI5KzaGRIriIuXCRQUMX7H+oC8D+BRjhx+D4OBgQldeviQHYMAEfYYBwPopHQAR8hoAAHs1IDhP68I%2FsIYgwCprB0MOfI6bAqHWf61wrF4ui2jkM3piWaDYFVEA1S1BlhQoEVRdl8VBkl4iwKEGgyJ8SE0flbVIa+%2FmsGVhCsJV1X6LVXD1Y1zWtR1XU9VwfXyANp3DaNPDjfdIBTXpy1zadICLeIXCzat63vZ9hG7V1mXRbFR2JXyiPnZdhU3b8d1FYEjAcKSjBvZtH3bSA31NVjbWdbojC9bcIOiKd+CsIEIGQ4hVlw6jK3zWddrw+jG1ba1OP7VlBNcA5wbEwtF1XYOM48JThWvpEtO+YzStfWgDXsyznNdewQN86DMBCyLY3i5N1kUPLMtI3LUsIxjTMcyrsB44dGsJVryVnbr5MG7dxujr5dM0xbzN1dbP0c%2F9uiOyAwMu9Abui9p0Ow%2FpIBo37yO+2tiuZztxF7eHB3qwG0cnTrZPXYnRv3aOoIlRwkQVVwjdY2zv0GXnsD4Lz%2FUC0NYkjR7E0w979cLQH1fSw3mN22HIARx3mvd3Hvf63lA9jqCL2jyLr0T4fWc2zPhFzyAC9O0vg3QODdeFct6B1WjvJaoCvDB0ttjFuuN25xSjsdbWl89YUwKoPemHBQQMxfiHFm09c5c1gAXIuy8S7CzLlDCWVca4k13nQ6BTdYHhTbmrRBndkGxyRvHPuN8MFjkYDTR+uD3yvytu%2FIhXUea%2F35v%2FUuQCaFoW3rLCBe8g6TyPnA1W+MOHnxQTwq+6CqaviEbTMxGcp7Z1tn9Yh39F5yMFpQxRXtpqQPoWoxhmjlbaLYbowmMcSa8MHAuAcQA==
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VM9b9swEN31Kw4EshGGPmzH8Ra0Tbd2cDbDKCjpLLOmyJSk4hhB8tt7JJXYMZClW0EROt7He8d3kvszCIv8ms95teA5L2hV+ZSX8zntm7jzcd1Lr3AJ/HbwO2PJ4KudaBGc6RHMFvwOoUGlHHgDvdgjCDgIpSZX5ddiArcxCAfpdxRo1IAgHWh8RAsuALUhsYyJIdjJR3QRVKHu/M69cdhBRzsVjZRSp5jUXYglp7Bm0C1If1V+CRlCH8HYFi2ReIIVzoPRCAR4wgIlibdGf0Ak0IOJhKG3agL3xPGBd2tsHzHCTQPNbyM1RZ0kZUiH8A610wn8MFAr0+zjPQi2PsbX2D91S9wnIVZGDV4aDY1pSXVrDkD830mUM00CFIpmF1q8lGS8c7xvsI2FHGSU0Cbpqe3ARE9nZftg0bkldKgtXpV3XjwI/vPujm+Fcpit8/h15JtszQrGWUm7YJtX5ga7FQ2y1zVjfLHJnt89y+cXzvTQ12jJZuWMLamWigvOpmxDGDfBM4uOIjiqRXBcnxyz4tIRS6rqBHJdXqQsigvURSSu3hzvTa1Sh+7Y10aFDqdzSpxxJiyp/WvFeBmSFc0zZQbrWzLDtJPViG4Mt6jQ41nSXiqFNiQ4AqZOXPzbtlb0mBxhFr1Jtjb1oOpzT+xjLG2lxSZ8D+n4YNSxS4eXLFuXs/jnpjX/d5umSxN8ydgTi3td8ZJXmywe8k9n+6mk/4V8T+HGawJojN4q2Xi2yf4C
    puzzlink: https://puzz.link/p?tapa/6/6/a7i5i7m7halm7i5i3
    text: |-
      # genre: tapa
      # solution-code: row 3
      6x6
      11  .  .  .  5  .
       .  .  7  .  .  .
       .  .  .  .  7  .
       . 33  .  .  .  .
       .  .  .  7  .  .
       .  5  .  .  .  3
tents:
  answer: '["...#.",".....","..#.#","#....","....#"]'
  files:
    pzprv3: "pzprv3\ntents\n5\n5\n. 1 0 1 1 2 \n1 . . . . 1 \n0 . . . . . \n2 . . . 1 . \n1 . . . . 1\
      \ \n1 1 . . 1 . \n"
    yaml: |
      genre: tents
      grid: |
        . . . . T
        . . . . .
        . . . T .
        . . . . T
        T . . T .
      outside:
        - top: 1 0 1 1 2
          left: 1 0 2 1 1
      solution-code: row 3
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0AzCADAQEwDGALAEYkAcaBAjDQSADQiloA2XAymAC80MAGzl2AWzQAXAIYRZcmKAQBXLphggACmGmkAFgAJZR6WgB20o5UyQ0RtLMNn0aVkbAWT3tBOTSAJ5GnDwAdAA6FgxhRgAqbhg+EGaW0knIsmAIRgD2uLh5Fg7SuUXuyWYGJQDuZfkmRpnZRhgGsuiNGPaxAIKpVkYSssGyXBhlGHIWKbbdECWJVYomnRa51npJuTUWkRbEsXF1A+lGxQBuaDmlqoYe69ZoV94rpqS5CMUI+wDMfedVBJbDkPqorElpNVTkkvJ4zggdnlQbkuEC9lFeKjVNIwLlvB8FtAjIiakZ%2FkYAOJgK5VBzILjOBwNJwucxWDxgqxoFK4RESOlGDS4ayfQWlZD7KKIFDoLDEuCWdAAXnZ6TYIAUcmwai4XjgWgmet5CFkUg161JHy4MGkancIAkGDgFzGkC0vFUEFyAGtVNp5CFZBZHiFqqQfYLgxgatczGUoWAMqoBAINGEQABfdihcYwADa+eA2eLrFL5czAF1WEWS3Wy3Xq7WGy2K02K63GzWOz2q9WOLJFRgC%2F29cVh9AiyAaiNtLkvOrJ%2FmCKwAKxN1drjesAhNle7msr9f962fLQAYiIV5Y7ETEfHE%2FIYRXIDkCEV0i0uewMogw5LmpaAAssQNA0M+RgAOxhJBAAyoEAJxhDQUHIfBCExKuRjgb86H%2FAwRhIQQ6FPiIRgMAQYQMOhq7IeRMS4cQCEiHRDCHDQ6HQWRDBPuQ6HgcQ5FPqu6FIZBQlhCIsG%2FIwYSCQwtHETJhzcbRcEyf8KEMCxIkyU+CHkVx0kELRWngQhxkseQRjEJRuEySxKHEDE6kENBBA2f8xCWXRxBPhxDlhNZxAsd5gVkcQ0F8TJ0HiaBYS6QQ4ERUhAUEEhvzkgxxlieS7E5WEBm%2FLxBXib8LFKelYSZb8Rkycl5JIdRMUwUY5CUdFBAsWR5CYcZtGZeQhydZpbX4cZhyDf8iWUT1%2FxwUxRFjQlnEJct1FMRVbXDehMSCUNK1MXtRirn1TGjauLGMTQhyCZd1XwTQ%2FknWdT10QdImgZRHkHXxkXgVh5DjZF7nLZ9kG0dZQMwfBkHzWDsO3etsOUeJv3wSISFQ2dIg4W1HUY1FjVURjLFlUZIVXeSFWk1R5IlZT1V5WhjNldlIVE0xLO40z8WfZjQU2VFGNIRFoUi3JNn+RLHnEF5EuCc5MMhaLNl2SjktMIVsMxARDAU5BSPaYdcOCwpyuQc95vEZFVM8ZJsPQVpwmw+B1n239kFIfJ+VfZr7M0DE7uURtN2FYRz6PcJ2EPaBoWoRxoHgR5sWPcnqGQRqp4IBe15EBqd4+g+MCHC+uBgDwF6ULg1fVwUGparIeCfBIWh2mgDjR5RWGo2RvdGDer4dB+Wi5FcCCMoEDeKE3iIaIagTAqiWZloBsAgX5EEML8anwcQpnkTvLORWt29XXvTWH+58EyZJh%2FgRtvwxFpvwZTf7FCZRie%2FP83Ho3LT55IfRvmpISKkb7QSAf8G2vwGo8XmjfVKQkXZ+UogZHitEpJ+WfkJFiFk%2FLDSEjheCB1nZiRIdA8ip05IkI%2FgpX2v0qGANoXfBSkMKGtQUjpEhpEqFOxIQNKhb8%2FKgO0l%2FAR4dtI7REZwsQkcZGZW0pgnhrCRDQQ2tDcS2k3YsO4gLT6vUmb6wJnLJB+tdY3zxuYw65VWGQRciAre9ibHTUMhYuWpdDImJPvJSC3c96QMMkhT6XMzJPkYlreSb1GK2VYl7Q6sStJ+MOsbDyxigrwXtlhaxG1t5OLOgwIObjlZVS0c4z6SVNbOI2l1ThyS%2FomTNvo+CBBwnkR5g0%2F47s1Ek1socLRIhlF9KMXIm2JA6ZSIycMxRIhxHDK0auYRBAul8JZq0ox90KmQyoew2ymCmE0L2ZrVcvtGlpOod5I5QDyFHL%2FsQ2y8ceJ4JaeooSQzKlAJQVVd2mjMlfyEtAzJk0wEO2cqNHihxPoexBX9c2QC5nG3kq%2FWO+szawN6VrdBtV5GxOybYmJRsj6J03mko+C0SWHzUlnVEZ5YCXjzgXAwYB7yYAnKXdg5dK50trjXAouBp7alwC3NubhyRrUhQPGCfcpUDwLsPGQo9x6TwFbPVEwhYAYEXpQZeAEoDryTlvBCNyaBmKNSzDC4qiCxwQvhNWMQbYIV4cMjaCED62X+IxZivl1mJwQlxNWVl+KSweYdM1cValSRksdWy19lJ3xjTDDS3qAbGX0mrUW%2FVfIUW1oFYKbEHqBScnk1yoNnK0TCrUotjkfJ5oEj5CKDAsbGVijZXFxkGrECVmlDKraPWlVbdLGSSEDKdsDUO1qnbk4FUyp2jN9V41PxJi1OKvwdrhU8tNTNM7ioZKTU5I+zVxnbtojNBdu9FoQTlie1aWEr29K9bLHdf0LWKx3Z9F9UtN3nV8uQe5YdFa%2Ftjm9Jy0NPrAc8ig5gl6n2u3FQex20Hr2RW2XehapsV1IcNsG+DkVUYQamQLYKP9Do823dInpRH3EiDJq2jNjMZ3xRttRumo6CNU07dLVmvbY4Udbc%2FDGeNO3+JVoLZyTaRMNrrSJxWxtE4C1lnChWNli0SwbZNDWMm0E6xY1VLBWHFaVPBishNaHnoJptpBdjEaENOVqeDN2AapnxIM5xqDBm+2gSKc6x6hwR2yRtm9W9VrrqPLNYnMChrjXp0bWJalXBaUgHpdeRlzKi6spLs+DlFcbTct5XXfl7BG7NwQK3WA7dO5rVcf3arcr3wKtgGPa4yrCszx1GqheS8bS6uAquy9IgEHEacv1tCR9b1yPsq8kKilpIduY81JBHMHrtV8jzDihiIr1NggdRWySRKaKFrNLb5ahb2q291E7MNyBOyFpCrb5kha%2Fy2wty22tVwdSFufN7vlIKp2obLZzsEvtOSgxxL7wV%2F2A9mjZGgXTAcuWhy7E58aaCmUBx66H0FcKrnhga0H%2FwR0IQJtjidCFS5o95jah2SOUq0WotQuKXq+JfZStBPbPamI6Ku75M11FyDsbNXtp1YatuUIvXtzCNkedbe+pLnRR9FYIRTfL8kbkVrYpQk%2FdTIVJaa6A3RFqYHucpopRzqZEqL25MvQL2CjbRPC9RQz4JNv44W5t0+BnOi8nBT9StfNM7Gc26866km2aGePezf7sn2aCJMQJhH6H4EOKh4xw9QpomUdoT9wj33xmYcZLyRFCHeTFYg5t6LgHxehapwLx91PgChb6Rt7Th7DtEU3d95zZxcEtZOWcWM3mySsE4Nwwk0Tm25bBtWyQyfmP4IobmxjcOU35EAxsuN4yk%2FNLSU8SFAbO%2FhuZxzDSnOdK86D0LsXaA7KQCcpy4lnl+WVXFdK6+UV3c2prWqzK8%2F8rPwNaVSME%2FnPOqiAJqp1ivKAHqiABvE+LLAfnvG6sNsSqzmvuEhfCxoMvIrfGLCxI%2FMPj0oxL1kNonjfL%2FAdlMjujtsJmSuQVgtijtqdnLB2l3ogt9rdqgkvqbFgoYr3o3gQmPufPwb3qnH5OXt7CwsDnMowqBLdLotDrDqIROoFiooXqjgoinoxOQKArjhIgTiYloSTmTuod+twULrThwgzoGvwSzodIYv7joqYtzk1JYhTk7nLOdhegtEfLLNbnLK4q7h4lbg4T4rLgkoEgbugRrn7pkgJFlFrokirqznvP8qblCltKbrCtHAEXkj4W4Wnt7jcqUpLm4R8sUb0rUh7lMo0t7kkbZG0ptFUcZsHjUv0pLo9tMpLkYeMjHoTlUcCjofMhoS0rnmoesjOsoUcuDgoY0oXrIVctDnMmckLOIfMSDCUvsrbLHLUjtnwarjHlwS0rEZFOwd8hdgtNmr3owVniPkPqNCPlCrxOQbCsdiFCQc5C7gQZkpzAvs5PdsvjbLiqgbHJ2pvsfLAWvgghxn1vNHFglklleCliylgBlmXNllXHlnyk%2FkKiViKh3GKoDJ%2Ft%2Ft%2FrViPP%2Fk1oAS1tqMAR1tql1qvFAUBNgIUsdmIpHNgJZqxLMs+Iyb0fJH9rBOyY5O0t9AKbye0kRLCSfolmfoiWlsidAPalllytKXnPXJSU3NiS%2Fh0KSEYEyeKoSdKtZD%2FnVn%2FiAI1hPBSZqK1tSbAISMIFWOwOaZPBOFOJwNyCfvmNgN3DuAlP2DUJAFCDAC+NUGAHAAYH%2Fi+OYAAB6mkMAahCpWD8BCAwDYoiBH7xZSnwn5zsBTCIg+ggHrDFAai5m+hoDYD+kQCBnQBlz4jSDlloChnhlaC0lQC3i%2F6KrklTzqltbzywAWBAgggQEcBpDXAFhekJSsCYR+kBkGBBnsAhlhkRm3hoAxlaCDwJnSBJnqqpnplwkyk5l2illaCFnCAHl5llkVlVk1lWD1mNmmktkkn1ZmkAFdlWlUntZ9kDmjkARunmAenjmbiQrTmVmznVnzkNmLlzmvgrmxnxm1lbkplcS7mZn7mgGHn5nHn4inloXnnlkzlQUbm3mQWwAPltkmkdkWmvlFY2kgD9nAjfmry%2FmjmTgAWsDTTAVXngV3lQXRmwUcrwWCDblIUcDH65wMpnlHl9lYXFnoUXn4VgU361lEVNkkWoitlDzkVkmUVAEfm0Vfk5w%2Fkjn%2FnenCQcWgXBkQUqWRkwVaDEBwWJmCWIWSTIViXJYSUYVSVFnuVyUgUEVKWxjcWqVcDqVviknPmdk6W9l6X0UGWMVGUFjekAVmVQULlWXLmrmwBxn8UOXJnQA7kiUZmuUIneWYVeU4Wll4W+UKWEUBXEUgCkUaVhVOmWnUW6V0WDmGXukFiYSsBJXsCXnmVcXEXWUZUgDrkCW5X5XZxFXZnlUeW0XSXeWVWcWKU3m1UqX1VqWPmmnNVUXWltX6VDlMUemQq9XdzJUKWpVLnQWjV2XZWbmOV5XCXTWn7iVzUFmLXvXLWDWrV1nrX3lbVkVNUvmRUFmHWdV%2FkFjTRnW+n9XyUWWBUjV8W%2FUIVPXOUFV7lvUlnzUnkyW4UDV+VrWWUA3BXbUUXNZvmqpRXtUMWgDHUFjCQw3rhw1VUI3DXpXI0bmo1TWiWvVuXvWlXYXY0+UrU1XE3NmA2NVPm7Wg3Hng2ViZhAA=
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VNNi9swEL37VwjB3kTwRz68uS1t02ML2ZsJRbbHiagsuZK82bBkf3tn5FDShIVeiyMyepr35o089r9G6UCsxFIUpUhFhk+RzkW+XOJ6jCu9PM8qaFgz8TSGg3UYiO8qNAcmWQATWA1etcBAIhQcwEP+iSnDpGHQD+HEGtB69pB/zmbsGY89nrSR6dkglWO265g1wIKlP2LHhAMiR4Q6rBPz/AEd44aqzdjTVLyXJya1t8wHYl28hFgnHGRgxDE2MIXl7NGQkRyNoPJkwcALOKw9NgcqTamIoH2kssY6A444BVU0Y19jcmNHYkaHUQO7JXlnj8zSsR77WGiLUVDWINTiBdI56nxVLxDJg5YNUIPT1aEUOYjq0LLO2T6maegC6cZ6diBh/O2dagcH3q/ZHozDe9tEM+LbZiM6vBJIqgxfXi7SXVLxjAue48r47p03tq8Vf694ZHBR7JI37kfXoR++fjsLPnWKMc+XfB3pWSSjyoqA9AoobzMeb4AiJSC/Am5F57eii/KGsrwVLdO/gD+mt1MH/tTXVlMH8wwTMenSbE5i+R20mt9B5T2xvM9akPWF4NLh+/2xJRDLa2UuV0nRlyk8Sq2nqJH7y3ELGgJcJf1UWoOjBI/CWMDHT7VzsocJwEFwvZ1iY+tR19dI9HGhtspBQxM4bQerT/tpc06SqljFz56ef4xwknBUzgl/5XFVBc4XTk/cpB8O0Yfv5r+4qFfquEKBxppOqybwXfIb
    puzzlink: https://puzz.link/p?tents/5/5/1011210211l85021
    tatham: https://www.chiark.greenend.org.uk/~sgtatham/puzzles/js/tents.html#5x5:dhe_ba,1,0,1,1,2,1,0,2,1,1
    text: |-
      # genre: tents
      # solution-code: row 3
      5x5
      . . . . T
      . . . . .
      . . . T .
      . . . . T
      T . . T .
      # top: 1 0 1 1 2
      # left: 1 0 2 1 1
yajilin:
  answer: '{"shaded":["...#..","......","..#.#.","......","......","..#..."],"h":["10001","01110","10000","10010","01100","10001"],"v":["110011","100001","010001","100111","110011"]}'
  files:
    pzprv3: "pzprv3\nyajilin\n6\n6\n. . 2,2 . . . \n. . . . . . \n. . . 3,1 . . \n. . 4,0 . . . \n. .\
      \ . . . . \n. . . 1,1 . . \n. . . . . . \n. . . . . . \n. . . . . . \n. . . . . . \n. . . . . .\
      \ \n. . . . . . \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0 0 0 \n0 0 0\
      \ 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n0 0 0 0 0 0 \n"
    pzl: |
      type: yajilin
      puzzle:
        grid: |
          ..a...
          ......
          ...b..
          ..c...
          ......
          ...d..
        clues:
          a: 2 down
          b: 1 left
          c: 0 right
          d: 1 up
      code:
        cell_rows_bottom: [3]
    yaml: |
      genre: yajilin
      grid: |2
         .  . 2v  .  .  .
         .  .  .  .  .  .
         .  .  . 1<  .  .
         .  . 0>  .  .  .
         .  .  .  .  .  .
         .  .  . 1^  .  .
      solution-code: row 3
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0BjALAIYBGJAjIQMz6UAMZ+xAZiADQi5oA2XAymAC80MAGz52AWzQAXQhEKyYoBAFcumGCF4ALOWgAEGAPZT9nHhlb7CAOwj6ICQgHd9RmwdxcjGNPe9GyPpMCCZmaDbS6PrSRuGR6FZwRmA2cNa4oVhuCA5GzjYAdAA6NmSF+gAq2gYBQQBuYBhg0hj6aPVoCACe7RLI0r3mXDG60vpN+jZG4xi6EH5WtvbTbtI1CBUAguE8+s4t2tZmXCoGkx6duXN6ECU2AEwV1bVGgVMdXfrETja4NZZrHYPlczFlfG0jLkpDI2i1fFwmPdKM9nHEbgt7MM2pcvjdooRDJA0FZ1kYVHAjus0L0JIRerEVP9rONCbgoR5NqV8NspioJMQvuyVJE2tTDPM%2FLsuHCbKMDBAwOhcNIwO43EwJq1rAhQs4rMhCBhWTZejMNiczoCjcFCLkbeK%2FHA0LyMVLhh8pdNxrpOkCdXr9MgUpFUukFFr7rwjKdVer2QtoPpAyj9ABxMB+8XqNLrDXtQjM1Ryoyat1Y7gyqypHILBBWKH6WgTTXU6IXdwu0qlRAodBYJPOmzoAC83UIACswFxUmwQPJZNhVDO0ppjDP7CFCFI59M9eyuDAomdJBg4PVCBvNLwVBAjABrFQABTkZls3rMNVw9%2FlQIwzi+WJRkmZAVAEAR1EKEAAF92GxGAAG0EOAWCUNYNCMNQ6CAF1WGQrD0IIzDcPwwiyMwwiSIo6isKooj6MovCaPI2jcI4QhnQwRC2JXDRoGQkBnHpJ8Q1aRCENoVgRBIkQpJk1haBIyTFLwyTpLYg8oU0ABiWg9P0ud1jAb8PCwGAeUkkBZAQZ1pE0YZsF7CAuNQ+dNAAWWwABWcoHn0MgRFoQpaAAGWwMgngADn8wLgs8h4REKPyyB84KwoiwpooCoLQuwBKkpigBOYK500hAdP0gz2CMkzMC46Byksphp0PWBdMq2gmBYdgF0IbAmChCRNDtQNsCCrz9CeCagpEJtCnwJtDLtWzNCMK4uHpOdeqXGNhFgBNhBw9g1q6DbunqgTOEiLpEPG1gnkoAB2NiDggdYYEsmowEpOzoEs6Q0AAD1+kAHjnAbIn4IQYGoea4JjLS2o62g52NUJ7z2kBpg8VGogfNBsFe96%2Fuq5aZFW9bNp6hQ+tCdRNBsflBXK1yroB8r+Lup5Hue9gie0D72C+n7BasoGQcAZMJwfcaQob22HxA4BGOZAdrKtx9HMex4R2DR%2FHCcgYn%2FrJkGToQM6tppnb6dgRmBRu1mInZxCnjEVgUS8l7DYFkmQGF7Rfv+8XNDIaXIcEeWeUVsqKo6jX8YZzt44xg23p942bPJ2AzYt6nFzprWmYd9COCdm7+KeB4HndwpPb573Rf9wPquD2BAATCMPZYjmGo%2Fh7wVbVqqQD1jHE5x3W8ZT%2FnReslbs8p7pLfz3aGaLlmS7Z8uEJRN2pq9tPG7Qb6A5n1uQBR9gIa76HoAVvvEdV5Hk61pOJ811OjdJzPTYXpfaZX22a8YIbzLhzbeSVq573rgfX2TdT7A00IAJMJO5yx7nDJW%2FdY7qzfgnW2r9h6TwJtPX2s8s4gBzlTecVsC6r3tuvUAm8wFeVrjXJ6+9P5+yPiLEhZ9Q6Xxlqg2+vcMEP0HnpZ+Y8dYEPfsQjOc9yG%2Fzzv%2FG2WMgGO2ukwlhKIebsPTkLLhJ8eEINgIARMIUHdyEegmOSM444NHng8e0j9ayK%2FvIihi8lHW0LnQmC2FoJAA=?setting-toolpen=1
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VTBbtswDL3nKwgBvQmF47TplluxrTvukN6MIFBs2tYmi5kkNzWK9ttHSW6bHXrZbVAEUzT5+Pgox/8elUN5I9dy9UkWcslrVVzJcr3m/TntYl73OhjcgLwdQ0+ODbntVYPgaUCo0Rh/UX4BZRtonDoBWfYa8tiAITpC62jgMBscQqDZihkdaduBqh15D+SgoZO9vCi/Li/hvsec/KC9Dh7wAd0EOBzDlCpC6FUA7cFSAB/ZNK8cLAGFHt0l3ObQkw49KKY0YsqIWHNOrFaeVcvvDk7Zuse3rrI30cREdEBkTswLTRshVgxxohkzK/JehrtW4HWTWmYBx67nB04wqIn1GGsmFyI/cpZZM9xVpG7H4RCr0mi5Fif8Da9t8jXaYR00WaA2EgLlHJ1ipaPyjGqnLEbqPjfkoVUuPmI+Nh3GamfYzBybpGuvHpi7zZhw5GmFNDAWPkSeWzJjql1Tw/cjBrES3zVnRWyDtmPlmRgqbtKNieR5F5EPN0KuQRdtlrYA3cZsl2fFdylW4l/ndHN06P0GOrTxAt1N6qc22sofd3eyVcbjoirSVS52i0oshRQl76XYvYiahoMWL5WYc4Rc7RZPwo+uVTWKzdOzFFlxtkV5IzaVKPcrwWAMspPiuoiu5X757lonV7Ev312fVjmqeHW9wW5zDT8NBzKxxtWaQ6+lSOLut0KWMZipzWyi9S2bJ2VMtmrVza8bNBjwLOiXNgZdDPAMzFx8+sJbpwbMjqjqQNm2dBjN4dyTeMypb7cqH49kpi4fnheLqrxO/xZ5rf/d5iHxDJ4X4lGkXa1kGceSDsWH0/lQ0v9CvsfYccUANdnW6DqI3eIP
    puzzlink: https://puzz.link/p?yajilin/6/6/b22l31d40l11b
    text: |-
      # genre: yajilin
      # solution-code: row 3
      6x6
       .  . 2v  .  .  .
       .  .  .  .  .  .
       .  .  . 1<  .  .
       .  . 0>  .  .  .
       .  .  .  .  .  .
       .  .  . 1^  .  .
yin-yang:
  answer: '["#..###","#.##.#","#....#","#.##.#","#..#.#","######"]'
  files:
    pzprv3: "pzprv3\nyinyang\n6\n6\n2 . 1 . . . \n. 1 . . 1 . \n. . 1 1 . . \n. . 2 . . . \n. . . 2 .\
      \ . \n. . . . 2 . \n. . . . . . \n. . . . . . \n. . . . . . \n. . . . . . \n. . . . . . \n. . .\
      \ . . . \n"
    yaml: |
      genre: yin-yang
      grid: |
        b . w . . .
        . w . . w .
        . . w w . .
        . . b . . .
        . . . b . .
        . . . . b .
      solution-code: row 3
    sudokupad: https://sudokupad.app/sclN4IglgJiBcIOYCdIAcEFMDOGC0AmAxgEYBmAHAIYAsx5ADAIwCsAnBAGzkgA0I+aANvwDKYAF5oYbSjwC2aAC7kI5RTFAIArv0wwQABQ3yABOSOF+5fAGsjAewQmjAdwAWYeWiP4wCfNqNgAHZGaABuaAgAniEyyPLRfIIAdAA6gfRJRgAqLp7evtoYdsQhli5etvy2Gg7E9jJ2gZ7k6ORcRgBWtkFoEEYYkJ7ytv2DqYG4mQByI+a21sVG8k6z0csjifxFYEXkgo15ldUI40KVhmC2wfi2EGjQRgi2TkYAzJkA4mDhS7lG2oE4PJyrYSmgyo8NMFQWYLAt8n5MO0gnYEHcEO17EZaAESsCIp4dkZAlc0OM0ogUOgsA84GhAugALyRILYSLkQHcEDKRTYTT8IJwXQYSqQIzEBDkORcklPJw3fgweSaNCyDBwUJ7SC6IQaCC2KwaPRKLwcknGfC5Bb4kyBDBOCJLEbAonIDSiUTaJIgAC+PE2GBgAG0g8A%2FWGuBGo+GfQBdLihmORpPR+OJ5MZ6PJtNZ3MxnMpwvZhN5zP5+O8ch0wPQIMVgVNGuhkBOciRPTdQLyJtB2hcNhptj9wdcWhpvtjhN9gcVhX2XQAYloy5XXJd1kbNcoST7IEUCDp8l0m2wlIggfD3N0AFlsIwMrgjPQ2LQdwAZbD0SakJ8vne33A2CSR8mAyWgPy%2FJIf2fV9wLwICQLYZgdy5OcEEXFdVx4dcrE3GAwJ4YgwEEDDMNoYhiC5HlyGwOoEBkXQWjlIxsFfRgjEmdjXzYbEkkobE1xaQ9dFscIEAsSIqJUGinm0Y9bgkOMeFEiIJKbUA+C7CJgzY0ckkYCsnEgYEYFfAB2HhcjAOAXCPaBzJ4J4oTuKBoGVDRVRAQhLCsRBqkCCAAGEjnQ2AlzIiiuUIex0WCqpQpAcLMLXNwN0wGtJl3fdhNgFTxLbKTeVkiRYAwSIZGixVL00jxQt7fSuE4wzjJcUykgskArJsuyHJAJyAt6JUVR4bzrD85y4vnMKKJmmaopiiJJoSpKsL3VLcPSmBMuwoSFBEsSJMKmTKhKkAyoqypfUjXh6Vq4MMkYLgHuaiATPs9rLLQazbLajr+pcoaPJGnzxoCpbF1m2b5rRRaQtI5LsPWvDoG2vddrskA8sOnhqL5E7hXKyqro027tNrB6uG3AyeCM17Wvejqup+hnHP8gG3OGryQf+8HpshyKRoWhBecSsjaBSsA0qwLadx2g89tyg6Cpx6S8bk0rCcu6rSbqzjGv0l63t6pmeo+vq2cGjmga5saebhvn+eh2L7dFsiJaljLZbR+WMax5XuVV4qCYuqrrpqsmgz195qZbFrfs+77Tb+i3XPczzRt8u34oh%2FnKMFmHhZdlbl3djbpZRr3soVzGlcklWivxjWQ+Jm6tLq6P9Zj2mjbNk34%2FN5zLbT4HbbZkXi%2FIvOvKF8exdL5HUar33a6OtXTvOontbb4Mqa4aPDfp42vu6%2Fv%2FqHzmM9BoKi7FgXp4L2e3cRyWy89rL0f21T%2FdxoOm83sOdbBkYA1KmB9+59xZgPAaqcL7czHjfCKU9ooPwQQjNaL8F6Vw%2ForL+dcA4N3VmdTWVVYw+iAA
    penpa: https://swaroopg92.github.io/penpa-edit/#m=solve&p=1VNLj5swEL7zK0aWcnMjYvLa3Kq26akPKXtD0crAAO4aO7Vhs2iV/e0dQ7aKKi7trTIjf/Mxnodn7H920iHf8DVPtjzmC1pJvORivSa5GyS+rnvVatwBf9+1tXUE+PeuBQmZlvkjWEfwXKsWIVcu1wjKAD6h6wGbU9tDjlrPZ+LjYg739ZuRB1sCyryG3GrbOSita8AaBEpLzsQH+GGVwQK8KhBaO+zBi5jDV0uhbQhdQnsmpR+2EMeD8iC1HjyNnsOhg9Vdq6whqqBKnD1DMofP6olcU0oaTdXWvzNynQl4LO+absiI6rKuQBcwVR2DKsNxhyGooYghFH2VU8XJofc7qNA4nIl9r8y7XpqKf9vveSm1xyiNh2uPj1HKFowzQbJgx1eW2yZT7DVlmT7XRLJj9MJ850qZI9u9XDgzXZOhu8WHUfF9k1lNmIkV26WCszH9hy+MiyPF2BC7/ZNNJtllPMneTbGrSdt1PJXDRkyx2+UUu1wTu+JMOmrZwyGQVKWmwRjrDejTCM/U9RHlsrr+LlBjizdGj0prdMHAk2MK4IdnUDrZ4EiEfjZ2xMZmnc5umSGP69FCOczDUI3qyeq+GpVLFKViNTypca3/HdN0UPsvEXtmg6QJFzw5RoMS//1g/BfX9xwqTslBbk2pVd7SE/gF
    puzzlink: https://puzz.link/p?yinyang/6/6/j03319200i06
    text: |-
      # genre: yin-yang
      # solution-code: row 3
      6x6
      b . w . . .
      . w . . w .
      . . w w . .
      . . b . . .
      . . . b . .
      . . . . b .
