"""What other languages join to a word without making it another word. Each is a regular expression."""

HANGUL = "\uac00-\ud7a3"

# The d of "d’Odile", in French, Italian and Catalan.
ELIDED = r"(?i:[cdjlmnst]|(?:jus|lors|puis|quoi)?qu|(?:a|da|de|ne|su|que)ll|un)(?=['’][^\W\d_])"

_PARTICLES = (
    "은 는 이 가 을 를 의 에 에게 에서 에게서 한테 한테서 께 께서 와 과 랑 하고 로 으로 도 만 "
    "부터 까지 보다 처럼 조차 마저 밖에 나 아 야 여 씨 님 들 다 라고 라는 예요 에요 였다 었다 입니다"
)
# The 에게는 of "민수에게는", in Korean.
PARTICLES = f"(?:{_PARTICLES.replace(' ', '|')}){{1,3}}(?![{HANGUL}])"
